// Starts the desktop's programs for a test, and ends them afterwards.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterEach } from "node:test";

export const PROGRAM = process.env.COIL_PROGRAM ?? assert.fail("set COIL_PROGRAM to the desktop's coil");
const [children, folders] = [[], []];

afterEach(() => {
  children.splice(0).forEach((child) => child.kill());
  folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
});

export function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), "coil-")));
  return folders.at(-1);
}

export function start(command, words, options) {
  const child = spawn(command, words, options);
  children.push(child);
  return Object.assign(child, { ended: once(child, "exit") });
}

export async function relay(...more) {
  const child = start(PROGRAM, ["relay", ...(more.includes("--listen") ? [] : ["--listen", "0"]), ...more]);
  const [line] = await once(createInterface(child.stderr), "line");
  return { child, address: line.match(/ws:\/\/([\d.:]+)/)[1] };
}

export async function eventually(look) {
  for (let tries = 0; tries < 600 && !look(); tries++) await new Promise((resolve) => setTimeout(resolve, 100));
  return look() || assert.fail(`still waiting for ${look}`);
}

/** Opens the desktop game on a display of its own, for a player who has this name and follows this link. */
export async function desktop(name, link) {
  const data = scratch();
  writeFileSync(join(data, "settings.json"), JSON.stringify({ format: 1, data: { names: [name] } }));
  const screen = start("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "640x400x24"]);
  const display = `:${String((await once(screen.stdout, "data"))[0]).trim()}`;
  const env = { ...process.env, DISPLAY: display, WAYLAND_DISPLAY: "", ALSA_CONFIG_PATH: "/dev/null" };
  start(PROGRAM, ["--data-dir", data, "--lang", "en", "--join", link], { env, stdio: "ignore" });

  const xdotool = (...words) => String(execFileSync("xdotool", words, { env })).trim();
  const window = await eventually(() => {
    try {
      return xdotool("search", "--onlyvisible", "--name", "Coil");
    } catch {
      return undefined;
    }
  });
  xdotool("windowfocus", "--sync", window);
  return {
    press: (...keys) => xdotool("key", "--delay", "150", ...keys),
    /** Waits until the window's title, which has the game's state, matches. */
    until: (pattern) => eventually(() => pattern.test(xdotool("getwindowname", window))),
    stored: (file) => JSON.parse(readFileSync(join(data, file), "utf8")).data,
  };
}
