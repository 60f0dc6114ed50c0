import { runAsThread } from "../formats/thread.ts";
import { PartFile } from "./part-file.ts";
import { buildPart } from "./parts.ts";
import { type Outline, Rows } from "./rows.ts";
import { helpersFor, type Job, type JobEvent } from "./run-job.ts";

await runAsThread(async (job: Job, source, emit: (event: JobEvent) => void) => {
  let reportedPercent = -1;
  function onProgress(fraction: number): void {
    const percent = Math.floor(fraction * 100);
    if (percent > reportedPercent) emit({ fraction });
    reportedPercent = percent;
  }
  const [file, rows] = [new PartFile(job.file), job.rows && new Rows(new PartFile(job.rows))];
  if (job.range) return (await import("./parts/row-loader.ts")).readStretch(file, source, job.range);
  const [onOutline, helpers] = [(outline: Outline) => emit({ outline }), helpersFor(job, source)];
  return file.finish(await buildPart(file, job.part, source, rows, { onProgress, onOutline, helpers }));
});
