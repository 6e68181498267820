/**
 * What the server says of a write that crossed a deletion, which no client can prevent. If the system doesn't recover
 * from one, that is an error of its own.
 */
export const CROSSED = /^\w+ "\w{16}" does not exist\.$/;
