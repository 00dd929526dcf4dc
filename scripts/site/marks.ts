// The marks page, with its worker's script inside it.

import { bundle } from "./bundle.ts";
import { writeToolPage } from "./page.ts";

export async function buildMarks(): Promise<void> {
  const worker = `<script type="text/plain" id="worker">${await bundle("www/src/marks/worker.ts")}</script>`;
  await writeToolPage("marks", "marks/main", ["lesson", "marks"], { worker });
}
