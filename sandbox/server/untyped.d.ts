declare module "sanitize-html" {
  interface Options {
    allowedTags: string[];
    allowedAttributes: Record<string, string[]>;
  }
  const sanitize: ((html: string, options: Options) => string) & { defaults: Options };
  export default sanitize;
}
