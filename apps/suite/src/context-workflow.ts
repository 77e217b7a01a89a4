// The registry imports two small functions of this package at once. If it also loaded the package itself on demand,
// the bundler would put the whole workflow into every run.
export { contextWorkflow } from "@audit/context";
