// The bundler fills these in: see tsdown.config.js.
declare const __VERSION__: string;
declare const __INDEX_BUILD__: string;
declare const __CLAUDE_VERSION__: string;

export const VERSION: string = __VERSION__;

/** A hash of the code that writes indexes, so that an index from any other build is never opened. */
export const INDEX_BUILD: string = __INDEX_BUILD__;

/** The version of the `claude` binary that comes with the pinned Agent SDK. */
export const CLAUDE_VERSION: string = __CLAUDE_VERSION__;
