import assert from "node:assert/strict";
import { test } from "node:test";

import { downloadSize } from "../tools/size.js";
import { SITE } from "./support.js";

const BUDGET_BYTES = 4_200_000;

test("what a first visit downloads is within its budget", (t) => {
  const bytes = downloadSize(SITE);
  t.diagnostic(`${bytes} bytes with Brotli`);
  assert.ok(bytes <= BUDGET_BYTES, `${bytes} bytes`);
});
