import assert from "node:assert/strict";
import { test } from "node:test";

import { COMPRESSIONS, downloadSize } from "../tools/size.js";
import { SITE } from "./support.js";

const MOST_TIMES_THE_ENGINE = 1.5;

test("a first visit downloads at most half as much again as the empty engine", (t) => {
  assert.ok(process.env.COIL_EMPTY_SITE, "COIL_EMPTY_SITE must name the empty engine's page");
  const game = downloadSize(SITE, COMPRESSIONS.Brotli);
  const engine = downloadSize(process.env.COIL_EMPTY_SITE, COMPRESSIONS.Brotli);
  const figures = `${game} bytes with Brotli, ${(game / engine).toFixed(2)} times the engine's ${engine}`;
  t.diagnostic(figures);
  assert.ok(game <= MOST_TIMES_THE_ENGINE * engine, figures);
});
