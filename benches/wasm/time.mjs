// Prints the simd128 kernel's speed ÷ the portable one's: node time.mjs MODULE COLUMN
// As in src/timing.rs, it is the median of 61 pairs of alternating samples.
import assert from "node:assert";
import { readFileSync } from "node:fs";

const column = Number(process.argv[3]);
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
assert(instance.exports.kernels_agree(column));

function sample(withSimd) {
    const start = performance.now();
    for (let round = 0; round < 4; round++) instance.exports.escape_all(withSimd, column);
    return performance.now() - start;
}

const ratios = Array.from({ length: 61 }, () => sample(false) / sample(true));
console.log(String(ratios.sort((a, b) => a - b)[30]));
