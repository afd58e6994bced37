// Runs the `main` of a program built for wasm32-unknown-unknown, and exits with its status.
const program = new WebAssembly.Module(require("fs").readFileSync(process.argv[2]));
process.exitCode = new WebAssembly.Instance(program).exports.main(0, 0);
