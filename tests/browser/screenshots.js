// Takes the README's pictures.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, launch, makePage } from "./browser.js";

const game = readFileSync(join(ROOT, "tests/browser/showcase.txt"), "utf8");
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 960, height: 900 } });
for (const lang of ["en", "ko"]) {
  await page.goto(`${makePage(["turret", "--lang", lang], game)}#turn=2&phase=3`);
  await page.locator(".replay").screenshot({ path: join(ROOT, `docs/images/turret-${lang}.png`) });
}
await browser.close();
