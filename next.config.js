/** @type {import("next").NextConfig} */
export default {
  output: "standalone",
  poweredByHeader: false,
  agentRules: false,
  images: { unoptimized: true },
  // The type checker runs by itself in `npm run lint`, so that a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  outputFileTracingRoot: import.meta.dirname,
  outputFileTracingExcludes: { "*": ["node_modules/{sharp,@img}/**", "dist/**"] },
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        // Addresses hold queries, so no request, even to this server, may carry one as its referrer.
        { key: "Referrer-Policy", value: "strict-origin" },
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "X-Frame-Options", value: "DENY" },
      ],
    },
    {
      // Pages get theirs from proxy.ts. A route's answer is one person's data, and never a document to run.
      source: "/api/:path*",
      headers: [
        { key: "Content-Security-Policy", value: "default-src 'none'; frame-ancestors 'none'" },
        { key: "Cache-Control", value: "no-store" },
      ],
    },
    {
      // Compressing an export takes twice as long as writing it, which is more than an office network would save.
      source: "/api/exports/:path*",
      headers: [{ key: "Cache-Control", value: "no-store, no-transform" }],
    },
  ],
};
