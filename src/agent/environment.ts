import type { Environment } from "./ask-options.ts";

/** A key goes in the `x-api-key` header, and a gateway's token in `Authorization`. */
export const CREDENTIALS = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"];

// Nothing else of the host's environment reaches the SDK: a stray ANTHROPIC_* variable would alter requests.
const PASSED_ON = [
  ...CREDENTIALS,
  "ANTHROPIC_BASE_URL",
  "ANTHROPIC_CUSTOM_HEADERS",
  "CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS",
  "HTTPS_PROXY",
  "https_proxy",
  "HTTP_PROXY",
  "http_proxy",
  "NO_PROXY",
  "no_proxy",
  "NODE_EXTRA_CA_CERTS",
  "SSL_CERT_FILE",
  "SSL_CERT_DIR",
];
/** All but `PATH` are for Windows. */
const NEEDED_TO_RUN = ["PATH", "SystemRoot", "PATHEXT", "CLAUDE_CODE_GIT_BASH_PATH"];

const PRIVATE_SETTINGS = {
  /** Or a placeholder tool stands in for ours. */
  ENABLE_TOOL_SEARCH: "false",
  /** Or an outage takes three minutes to report. */
  CLAUDE_CODE_MAX_RETRIES: "2",
  /** Or the working directory, the shell and the kernel version are sent. */
  CLAUDE_CODE_DISABLE_ENVIRONMENT_INFO: "1",
  /** Or the question is sent once more, to get a title. */
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  /** Or a 404 or a refusal sends the question to another model than the one asked for. */
  CLAUDE_CODE_NO_MODEL_FALLBACK: "1",
  CLAUDE_CODE_DISABLE_REFUSAL_FALLBACK: "1",
  /** Or the name of an old Opus is replaced with the newest one's. */
  CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP: "1",
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
  CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
};

/** A header's value such as `1` or `eu` is no secret, and hiding it would garble the rest of the text. */
const SHORTEST_HEADER_SECRET = 4;
const LOGIN_IN_URL = /(?<=:\/\/)[^\s/]+(?=@)/g;

export function childEnvironment(host: Environment): Environment {
  const inherited = [
    ...PASSED_ON.map((name) => [name, host[name]]),
    ...NEEDED_TO_RUN.map((name) => [name, host[name] ?? process.env[name]]),
  ];
  return { ...Object.fromEntries(inherited.filter(([, value]) => value?.trim())), ...PRIVATE_SETTINGS };
}

/** The name of the variable that holds a key or a token, if one does. */
export function credentialIn(env: Environment): string | undefined {
  return CREDENTIALS.find((name) => env[name]?.trim());
}

/**
 * A gateway or the SDK's process may quote a key, a custom header or a proxy's password in its error.
 * Call this before the text is shortened, since half a secret would not be found.
 */
export function withoutSecrets(text: string, env: Environment): string {
  const keys = CREDENTIALS.flatMap((name) => env[name]?.trim() || []);
  const longestFirst = [...keys, ...headerSecrets(env)].sort((one, other) => other.length - one.length);
  return longestFirst.reduce((rest, secret) => rest.replaceAll(secret, "…"), text).replace(LOGIN_IN_URL, "…");
}

/** Each line is `Name: value`. The words of a value count too, since `Bearer abc` may be quoted as `abc`. */
function headerSecrets({ ANTHROPIC_CUSTOM_HEADERS: headers = "" }: Environment): string[] {
  const values = headers.split("\n").map((line) => line.replace(/^[^:]*:/, "").trim());
  return values
    .flatMap((value) => [value, ...value.split(/[\s,;=]+/)])
    .filter(({ length }) => length >= SHORTEST_HEADER_SECRET);
}
