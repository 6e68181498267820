export const SYSTEM_ID = "ultenor";

/** The URL of one of the system's own files. */
export const systemPath = (path: string): string => `systems/${SYSTEM_ID}/${path}`;

export const templatePath = (name: string): string => systemPath(`templates/${name}.hbs`);
