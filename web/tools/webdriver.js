// Drives Firefox and WebKit as the system ships them. Playwright drives only its own builds of those.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const START_ATTEMPTS = 150;
const ATTEMPT_MS = 200;

export const BROWSERS = {
  Firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } } },
  WebKit: { driver: "WebKitWebDriver", capabilities: {} },
};

/** These are WebDriver's codes for keys that type nothing. */
export const KEYS = { Enter: "\uE007", Right: "\uE014", Down: "\uE015" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Opens a browser with a fresh profile, on the display that the environment names.
 * @param {{ driver: string, capabilities: object }} browser
 */
export async function openBrowser({ driver, capabilities }) {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "coil-"))];
  const env = { ...process.env, HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, LANGUAGE: "en" };
  // The driver leads a process group of its own, so that the browser ends with it.
  const child = spawn(driver, ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore", detached: true });
  await once(child, "spawn");
  const stop = async () => {
    process.kill(-Number(child.pid), "SIGKILL");
    await once(child, "exit");
    rmSync(home, { recursive: true, maxRetries: 5 });
  };

  /**
   * @param {string} path
   * @param {object} body
   */
  async function post(path, body) {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${driver}: ${value.error}: ${value.message}`);
    return value;
  }

  const isListening = () => fetch(`http://127.0.0.1:${port}/status`).catch(() => false);
  for (let attempt = 0; attempt < START_ATTEMPTS && !(await isListening()); attempt++) await sleep(ATTEMPT_MS);
  const { sessionId } = await post("", { capabilities: { alwaysMatch: { ...capabilities, acceptInsecureCerts: true } } }).catch(async (error) => {
    await stop();
    throw error;
  });
  return {
    close: stop,
    /** @param {string} url */
    goto: (url) => post(`/${sessionId}/url`, { url }),
    /** Sends all later commands to the page's first frame, in place of the page. */
    enterFrame: () => post(`/${sessionId}/frame`, { id: 0 }),
    /**
     * @param {(argument: any) => unknown} script
     * @param {unknown} [argument]
     */
    evaluate: (script, argument = null) => post(`/${sessionId}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [argument] }),
    /** @param {string} value */
    press(value) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return post(`/${sessionId}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
    },
  };
}
