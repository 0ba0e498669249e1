// Playwright's `evaluate` and waits count as gestures, which would start the sound, so none is used here.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { launch, serve } from "../tools/site.js";
import { SITE } from "./support.js";

async function eventually(what, holds) {
  for (let looks = 0; !(await holds()); looks++) {
    assert.ok(looks < 600, `still waiting for ${what}`);
    await sleep(100);
  }
}

/** Starts a sound server whose only output is measured. */
async function nullSink(t) {
  const folder = mkdtempSync(join(tmpdir(), "coil-"));
  const socket = join(folder, "socket");
  const env = { ...process.env, HOME: folder, XDG_RUNTIME_DIR: folder, XDG_CONFIG_HOME: folder, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  const modules = ["module-null-sink norewinds=1", `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
  const server = spawn("pulseaudio", ["-n", "--exit-idle-time=-1", "--log-level=0", ...modules.map((module) => `--load=${module}`)], { env, stdio: "ignore" });
  const ended = once(server, "exit");
  t.after(async () => {
    server.kill();
    await ended;
    rmSync(folder, { recursive: true });
  });
  await eventually("PulseAudio", () => existsSync(socket));
  const sink = { address: `unix:${socket}`, samples: 0, peak: 0 };
  // The recorder ends when the server does.
  const recorder = spawn("parec", [`--server=${sink.address}`, "--device=null.monitor", "--format=u8", "--latency-msec=30"], { env });
  recorder.stdout.on("data", (samples) => {
    sink.samples += samples.length;
    sink.peak = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample - 128) / 128), sink.peak);
  });
  return sink;
}

const firstGestures = {
  key: [{}, (page) => page.keyboard.press("ArrowDown")],
  click: [{}, (page) => page.mouse.click(500, 200)],
  tap: [{ isMobile: true, hasTouch: true }, (page) => page.touchscreen.tap(500, 200)],
};

for (const [gesture, [device, make]] of Object.entries(firstGestures)) {
  test(`a first visit is silent until the first ${gesture}, and then sounds`, async (t) => {
    const [sink, site] = await Promise.all([nullSink(t), serve(SITE)]);
    t.after(site.close);
    const browser = await launch({ ignoreDefaultArgs: ["--mute-audio"], env: { ...process.env, PULSE_SERVER: sink.address } });
    t.after(() => browser.close());
    const context = await browser.newContext({ viewport: { width: 560, height: 400 }, serviceWorkers: "block", ...device });
    const page = await context.newPage();
    const devTools = await context.newCDPSession(page);
    const peek = async (expression) => (await devTools.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
    let state;
    for (const event of ["WebAudio.contextCreated", "WebAudio.contextChanged"]) devTools.on(event, ({ context }) => (state = context.contextState));
    await devTools.send("WebAudio.enable");

    await devTools.send("Page.navigate", { url: site.url });
    await eventually("the title", () => peek("document.getElementById('status')?.textContent.startsWith('Title')"));
    const listened = sink.samples;
    await eventually("a second of silence", () => sink.samples > listened + 100_000);
    assert.deepEqual([await peek("navigator.userActivation.hasBeenActive"), state, sink.peak], [false, "suspended", 0]);

    await make(page);
    await eventually("sound at the output", () => sink.peak > 0.015);
    assert.equal(state, "running");
  });
}
