// Stands in for the MCP SDK's own file of what differs between platforms. That one loads a JSON Schema validator,
// which is slow to load and only checks a user's reply to a form. Our server sends no form.
export const { process } = globalThis;
export class DefaultJsonSchemaValidator {}
