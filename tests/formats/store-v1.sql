PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE holders (seat TEXT PRIMARY KEY, holder TEXT NOT NULL);
CREATE TABLE players (
            who TEXT NOT NULL, scope TEXT NOT NULL, name TEXT NOT NULL,
            played INTEGER NOT NULL, won INTEGER NOT NULL, points BIGINT NOT NULL,
            streak INTEGER NOT NULL, best_streak INTEGER NOT NULL, wins_by_misses TEXT NOT NULL,
            PRIMARY KEY (who, scope));
INSERT INTO "players" VALUES('zoë','','Zoë',2,2,60,1,1,'2 0 0 0 0 0 0 0 0 0');
CREATE TABLE preferences (
            scope TEXT PRIMARY KEY, who TEXT NOT NULL, name TEXT NOT NULL,
            difficulty TEXT NOT NULL, picture TEXT NOT NULL,
            strict_accents INTEGER NOT NULL, screen_reader INTEGER NOT NULL);
INSERT INTO "preferences" VALUES('','zoë','Zoë','normal','snowman',0,0);
CREATE TABLE results (
            who TEXT NOT NULL, scope TEXT NOT NULL, number INTEGER NOT NULL,
            round_id TEXT NOT NULL, day TEXT NOT NULL, word TEXT NOT NULL, won INTEGER NOT NULL,
            marks TEXT NOT NULL, ranked INTEGER NOT NULL, points INTEGER NOT NULL,
            abandoned INTEGER NOT NULL,
            PRIMARY KEY (who, scope, round_id));
INSERT INTO "results" VALUES('zoë','',1,'b50dbced1a6d4f2aac51c6d970c489df','2026-03-14','cling',1,'+',1,60,0);
INSERT INTO "results" VALUES('zoë','',2,'c42ef43b58ab4dc9bc71312af8e7ea1d','2026-03-14','cat',1,'+',0,0,0);
CREATE TABLE saved (
            who TEXT NOT NULL, scope TEXT NOT NULL, slot TEXT NOT NULL, round_id TEXT NOT NULL,
            state TEXT NOT NULL, saved_at BIGINT NOT NULL,
            PRIMARY KEY (who, scope, slot));
INSERT INTO "saved" VALUES('zoë','','practice','ceb43b6ab5ad45f9a00a40dc6af25cd6','{"version":1,"secret":"Émeu","lives":4,"strict_accents":true,"picture":"flower","moves":[["m",false],["z",false],["é",false]],"undone":1,"terms":{"round_id":"ceb43b6ab5ad45f9a00a40dc6af25cd6","day":"2026-03-14","mode":"challenge","title":"challenge, word 2 of 2","level":"normal","clue":"","keys":"abcdefghijklmnopqrstuvwxyz","slot":"practice"},"practice":"a challenge","hinted":[],"clue_shown":false,"series":{"kind":"challenge","entries":[["cat","It purrs"],["Émeu",""]],"outcomes":[[true,0]],"players":["Bo"],"rival":[[true,1],[false,4]],"length":0}}',1798205198193211172);
CREATE INDEX leaderboard ON players (points DESC, won DESC, who, scope);
CREATE INDEX results_in_order ON results (who, scope, number);
COMMIT;
