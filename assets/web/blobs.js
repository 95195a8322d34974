// Clips by their addresses. The program knows only the address, and a decoder needs the clip itself.

const blobs = new Map();

export function addressOf(blob) {
  const address = URL.createObjectURL(blob);
  blobs.set(address, blob);
  return address;
}

export const blobAt = address => blobs.get(address);

export function forget(address) {
  blobs.delete(address);
  URL.revokeObjectURL(address);
}
