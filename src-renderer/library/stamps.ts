import type { Stamps } from '#shared/library/records';

export const STAMPS: Stamps = { newId: () => crypto.randomUUID(), now: () => new Date().toISOString() };
