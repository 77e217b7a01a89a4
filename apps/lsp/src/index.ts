export { type LanguageServerOptions, serveLsp } from "./server.ts";
