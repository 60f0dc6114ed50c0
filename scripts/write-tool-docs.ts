import { writeFileSync } from "node:fs";
import { TOOLS_PAGE, toolsPage } from "./tool-docs.ts";

writeFileSync(TOOLS_PAGE, await toolsPage());
