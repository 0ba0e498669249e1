import assert from "node:assert/strict";
import { test } from "node:test";

import { downloadSize } from "../tools/size.js";
import { SITE } from "./support.js";

const BUDGET_BYTES = 4_335_000;

test("what an English visitor downloads is within its budget", (t) => {
  const bytes = downloadSize(SITE);
  t.diagnostic(`${bytes} bytes with Brotli`);
  assert.ok(bytes <= BUDGET_BYTES, `${bytes} bytes`);
});
