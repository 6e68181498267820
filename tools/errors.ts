/** What can be read from whatever was thrown. */

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
