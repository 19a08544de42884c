import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../../src-main/hosts/browser/find-browser';
import { IS_RELEASE } from '../../unit/support/release';

const SHELL = '/usr/bin/chromium-headless-shell';

/** The browser that a user would have. The workers inherit the answer, since they find SANDTABLE_BROWSER changed. */
export const WHOLE_BROWSER = (process.env.WHOLE_BROWSER ??= findBrowser() ?? chromium.executablePath());

/** Debian's Chromium without the browser's own windows, which cost as much as the tests that run in them. */
export const LIGHT_BROWSER = existsSync(SHELL) ? SHELL : WHOLE_BROWSER;

export const PDF_BROWSER = IS_RELEASE ? WHOLE_BROWSER : LIGHT_BROWSER;
