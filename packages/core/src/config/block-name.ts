export const BLOCK_NAME = /^[a-z0-9_-]+$/;
