import * as XLSX from "@e965/xlsx";
import { expect, test } from "vitest";
import { openText } from "../support/files.ts";

function createZip() {
  const archive = XLSX.CFB.utils.cfb_new();
  XLSX.CFB.utils.cfb_add(archive, "parts.csv", Buffer.from("sku\nA-1\n"));
  return XLSX.CFB.write(archive, { fileType: "zip", type: "buffer" });
}

test.each([
  ["ZIP", createZip()],
  ["SQLite", Buffer.concat([Buffer.from("SQLite format 3\0"), Buffer.alloc(4080)])],
])("a %s file is named, and is not supported", async (format, bytes) => {
  await expect(openText(bytes, {}, "parts.dat")).rejects.toThrow(new RegExp(`${format}.*not supported`));
});
