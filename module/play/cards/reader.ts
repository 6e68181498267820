/** Whether this user may see a message's result. Foundry shows an author their own blind message if it has no rolls. */
export const mayRead = (message: ChatMessage.Implementation): boolean =>
  message.isContentVisible && (game.user.isGM || !message.blind);
