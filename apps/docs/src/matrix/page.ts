import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { outlineOf } from "@cleardesk/matrix";

const COMPONENT = fileURLToPath(new URL("feature-matrix.vue", import.meta.url));

/** On the site, this takes the place of matrix.md, whose plain tables cannot stick or filter. */
export function matrixPage(matrixJson: string): string {
  const outline = outlineOf(JSON.parse(readFileSync(matrixJson, "utf8")));
  const data = JSON.stringify(outline).replaceAll("<", "\\u003c");
  return `<script setup>
import FeatureMatrix from ${JSON.stringify(COMPONENT)};
const outline = ${data};
</script>

# Feature matrix

<FeatureMatrix :outline="outline" />
`;
}
