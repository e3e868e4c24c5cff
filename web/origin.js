// The judge or the contest that a problem comes from, which the daemon names only in English.
import { language } from "./language.js";

/** @type {[RegExp, string][]} */
const korean = [
  [/^Baekjoon Online Judge (\d+)$/, "백준 $1번"],
  [/^Google Kick Start (\d+),? Round (\w)$/, "구글 킥스타트 $1 $2 라운드"],
  [/^International Olympiad in Informatics (\d+), day (\d)$/, "국제정보올림피아드 $1 $2일차"],
];

/** @param {string} origin */
export function sayOrigin(origin) {
  return language === "ko" ? korean.reduce((text, [name, words]) => text.replace(name, words), origin) : origin;
}
