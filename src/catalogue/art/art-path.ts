/** Cards name uploaded art by its path, which stays true when the server moves to another address. */
export const ART_PATH = /^\/api\/v1\/art\/([\da-f]{64})\.webp$/;

export const ART_FOLDER = '/api/v1/art/';
