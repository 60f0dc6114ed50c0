export { callTool, lookUp, type ModelRequest, reply, type Script, type Step, search, together } from "./script.ts";
export { type ScriptedModel, startScriptedModel } from "./scripted-model.ts";
