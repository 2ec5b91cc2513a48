// A preload that notes, in the file "connections" of the data folder, each process that starts and all that it reaches for.
const { appendFileSync } = require("node:fs");
const dgram = require("node:dgram");
const dns = require("node:dns");
const net = require("node:net");
const path = require("node:path");
const process = require("node:process");

const notes = path.join(process.env.CLAIMTRAIL_DATA, "connections");
const note = (kind, target) => appendFileSync(notes, `${kind} ${target}\n`);

function watch(owner, method, kind, targetOf) {
  const original = owner[method];
  owner[method] = new Proxy(original, {
    apply(_, self, args) {
      note(kind, targetOf(...args.flat()));
      return Reflect.apply(original, self, args);
    },
  });
}

note("process", path.basename(process.argv[1] ?? "thread"));
// HTTP, TLS and fetch all end here.
watch(net.Socket.prototype, "connect", "connect", (first, host) =>
  typeof first === "object" ? (first.path ?? `${first.host}:${first.port}`) : `${host}:${first}`,
);
watch(dgram.Socket.prototype, "send", "datagram", () => "");
for (const owner of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
  for (const method of Object.getOwnPropertyNames(owner)) {
    if (/^(lookup|resolve|reverse)/.test(method)) watch(owner, method, "lookup", (name) => name);
  }
}
