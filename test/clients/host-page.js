// Runs in the browser, and frames the view as a client does: sandboxed, behind the official bridge.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

window.showResult = async ({ html, input, result, theme }) => {
  const frame = document.body.appendChild(document.createElement("iframe"));
  frame.sandbox = "allow-scripts";
  frame.style = "display: block; width: 100%; height: 10px; border: 0";
  const bridge = new AppBridge(null, { name: "test", version: "0" }, {}, { hostContext: { theme } });
  window.bridge = bridge;

  const initialized = new Promise((resolve) => bridge.addEventListener("initialized", resolve));
  bridge.addEventListener("sizechange", ({ height }) => {
    frame.style.height = `${height}px`;
  });
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html;
  await initialized;
  await bridge.sendToolInput({ arguments: input });
  if (result) await bridge.sendToolResult(result);
};
