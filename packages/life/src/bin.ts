#!/usr/bin/env node
import modules from "node:module";

// Compiling our code is half of a short run. From 22.8 on, Node can keep the compiled form of all that is loaded after this call.
(modules as { enableCompileCache?: () => unknown }).enableCompileCache?.();
void import("./cli/program");
