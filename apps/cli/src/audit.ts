#!/usr/bin/env node
import { version } from "./version.ts";

if (process.argv.length === 3 && process.argv[2] === "--version") console.log(version());
else void import("./start.ts");
