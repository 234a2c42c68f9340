// Runs a WASI program: node wasi.mjs PROGRAM ARGUMENT…
import { readFileSync } from "node:fs";
import { WASI } from "node:wasi";

const args = process.argv.slice(2);
const wasi = new WASI({ version: "preview1", args, env: process.env, returnOnExit: true });
// Rust's standard library names these, and Debian's C library lacks them. No test starts a thread.
const noThreads = () => {
    throw new Error("there are no threads here");
};
const env = { pthread_join: noThreads, pthread_detach: noThreads };
const imports = { env, wasi_snapshot_preview1: wasi.wasiImport };
const { instance } = await WebAssembly.instantiate(readFileSync(args[0]), imports);
process.exitCode = wasi.start(instance);
