import Handlebars from "handlebars";

const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  if (!/\.(hbs|html|handlebars)$/.test(path)) throw new Error(`"${path}" is not a template file.`);
  const response = await fetch(path.startsWith("/") ? path : `/${path}`);
  if (!response.ok) throw new Error(`The template "${path}" does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** Fetches a template once, and makes it a partial named `id`, or else by its path. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const pending = compiled.get(path) ?? compile(path);
  compiled.set(path, pending);
  const template = await pending;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
