/** What keeps the host's memory small: see docs/architecture.md. The tasks of deno.json, which cannot import, repeat it. */
export const HOST_FLAG = "--v8-flags=--max-semi-space-size=2,--heap-growing-percent=10";

/** See {@link HOST_FLAG}. */
export const HOST_ENVIRONMENT = { MALLOC_MMAP_THRESHOLD_: "262144" };
