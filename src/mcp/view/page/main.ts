import { VIEW_KEY, type View } from "../view.ts";
import { drawText, drawView } from "./draw.ts";

// The page's side of MCP Apps: JSON-RPC with the client that frames it.

declare const __VERSION__: string;

interface Message {
  id?: string | number;
  method?: string;
  params?: ToolResult & HostContext;
  result?: { hostContext?: HostContext };
}

interface ToolResult {
  content?: { text?: string }[];
  isError?: boolean;
  _meta?: { [VIEW_KEY]?: View };
}

interface HostContext {
  theme?: "light" | "dark";
  locale?: string;
}

const PROTOCOL_VERSION = "2026-01-26";
const HANDSHAKE = "handshake";
const METHOD_NOT_FOUND = -32601;

/** Until a result arrives with the server's language, the page uses the client's. */
const STATUS_TEXTS = {
  waiting: { en: "Reading the catalogue…", fr: "Lecture du catalogue…" },
  cancelled: { en: "Cancelled before the answer.", fr: "Annulé avant la réponse." },
};
const { body, documentElement: root } = document;
let clientLocale = navigator.language;
let hasResult = false;

addEventListener("message", ({ source, data }: MessageEvent<Message>) => {
  if (source === parent && data) receive(data);
});
send({
  id: HANDSHAKE,
  method: "ui/initialize",
  params: {
    protocolVersion: PROTOCOL_VERSION,
    appInfo: { name: "skuproof", version: __VERSION__ },
    appCapabilities: {},
  },
});

function receive({ id, method, params = {}, result }: Message): void {
  if (id === HANDSHAKE && result) start(result.hostContext ?? {});
  else if (method === "ui/notifications/tool-result") show(params);
  else if (method === "ui/notifications/tool-cancelled") showStatus("cancelled");
  else if (method === "ui/notifications/host-context-changed") follow(params);
  else if (method === "ping" || method === "ui/resource-teardown") send({ id, result: {} });
  else if (method && id !== undefined) send({ id, error: { code: METHOD_NOT_FOUND, message: "Method not found" } });
}

function start(context: HostContext): void {
  follow(context);
  showStatus("waiting");
  send({ method: "ui/notifications/initialized", params: {} });
  new ResizeObserver(() => {
    const height = Math.ceil(body.getBoundingClientRect().height);
    send({ method: "ui/notifications/size-changed", params: { height } });
  }).observe(body);
}

function showStatus(status: keyof typeof STATUS_TEXTS): void {
  if (hasResult) return;
  const language = /^fr\b/i.test(clientLocale) ? "fr" : "en";
  root.lang = language;
  const page = drawText(STATUS_TEXTS[status][language], false);
  page.setAttribute("role", "status");
  body.replaceChildren(page);
}

function follow({ theme, locale }: HostContext): void {
  clientLocale = locale ?? clientLocale;
  if (theme) root.style.colorScheme = theme;
}

/** A failure has only its text. */
function show({ _meta, content = [], isError = false }: ToolResult): void {
  hasResult = true;
  const view = _meta?.[VIEW_KEY];
  if (view) root.lang = view.lang;
  body.replaceChildren(view ? drawView(view) : drawText(content.map(({ text }) => text).join("\n"), isError));
}

function send(message: object): void {
  parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
}
