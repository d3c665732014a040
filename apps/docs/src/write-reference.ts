import { writeFileSync } from "node:fs";
import { configJsonSchema } from "@cleardesk/core/schema";
import { renderReference } from "./reference.ts";
import { PAGES } from "./sidebar.ts";

writeFileSync(new URL("config.md", PAGES), renderReference(configJsonSchema()));
