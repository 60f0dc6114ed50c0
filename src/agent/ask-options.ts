import type { Call } from "../query/query.ts";

export type Environment = Record<string, string | undefined>;

export interface AgentOptions {
  /** `sonnet` by default. */
  model?: string;
  /** For the whole question, in seconds. By default 60, not counting a reading of the file. */
  timeout?: number;
  /** Lets Claude read the rows and add its own, unverified, words in `comment`. */
  comment?: boolean;
  signal?: AbortSignal;
  /** Told of each call as soon as it has run. A refused call is not reported. */
  onCall?: (call: Call) => void;
  /** Where the key, the base URL and the proxy settings are read: `process.env` by default. */
  env?: Environment;
}
