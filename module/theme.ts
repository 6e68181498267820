/** One of the colours of `styles/base/tokens.css`, for what CSS doesn't draw: the canvas and 3D dice. */
export const themeColour = (name: string): string =>
  getComputedStyle(document.body).getPropertyValue(`--ultenor-${name}`).trim();
