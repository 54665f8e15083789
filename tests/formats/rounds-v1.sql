PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE holders (seat TEXT PRIMARY KEY, holder TEXT NOT NULL);
CREATE TABLE players (
            who TEXT NOT NULL, scope TEXT NOT NULL, name TEXT NOT NULL,
            played INTEGER NOT NULL, won INTEGER NOT NULL, points BIGINT NOT NULL,
            streak INTEGER NOT NULL, best_streak INTEGER NOT NULL, wins_by_misses TEXT NOT NULL,
            PRIMARY KEY (who, scope));
CREATE TABLE preferences (
            scope TEXT PRIMARY KEY, who TEXT NOT NULL, name TEXT NOT NULL,
            difficulty TEXT NOT NULL, picture TEXT NOT NULL,
            strict_accents INTEGER NOT NULL, screen_reader INTEGER NOT NULL);
INSERT INTO "preferences" VALUES('','ed','Ed','hard','gallows',0,0);
CREATE TABLE results (
            who TEXT NOT NULL, scope TEXT NOT NULL, number INTEGER NOT NULL,
            round_id TEXT NOT NULL, day TEXT NOT NULL, word TEXT NOT NULL, won INTEGER NOT NULL,
            marks TEXT NOT NULL, ranked INTEGER NOT NULL, points INTEGER NOT NULL,
            abandoned INTEGER NOT NULL,
            PRIMARY KEY (who, scope, round_id));
CREATE TABLE saved (
            who TEXT NOT NULL, scope TEXT NOT NULL, slot TEXT NOT NULL, round_id TEXT NOT NULL,
            state TEXT NOT NULL, saved_at BIGINT NOT NULL,
            PRIMARY KEY (who, scope, slot));
INSERT INTO "saved" VALUES('al','','ranked','e9f34eb16346ec5f7ea81082','{"version":1,"secret":"elephant","lives":6,"strict_accents":false,"picture":"gallows","moves":[["q",false]],"undone":0,"terms":{"round_id":"e9f34eb16346ec5f7ea81082","day":"2026-12-25","mode":"category","title":"animals","level":"easy","clue":"It has a trunk and tusks","keys":"abcdefghijklmnopqrstuvwxyz","slot":"ranked"},"practice":"","hinted":["a"],"clue_shown":true,"series":null}',1798232872830507928);
INSERT INTO "saved" VALUES('bo','','practice','2b332527dc48ccad7e5df367','{"version":1,"secret":"oatmeal","lives":6,"strict_accents":false,"picture":"gallows","moves":[["q",false]],"undone":0,"terms":{"round_id":"2b332527dc48ccad7e5df367","day":"2026-12-25","mode":"match","title":"match, word 2 of 2","level":"normal","clue":"","keys":"abcdefghijklmnopqrstuvwxyz","slot":"practice"},"practice":"a match","hinted":[],"clue_shown":false,"series":{"kind":"match","entries":[["otter",""],["oatmeal",""]],"outcomes":[[true,5]],"players":["Bo","Computer"],"rival":[],"length":2}}',1798232873091845464);
INSERT INTO "saved" VALUES('cy','','daily','daily-2026-12-25','{"version":1,"secret":"beneficiary","lives":6,"strict_accents":false,"picture":"gallows","moves":[["q",false]],"undone":0,"terms":{"round_id":"daily-2026-12-25","day":"2026-12-25","mode":"daily","title":"daily 2026-12-25","level":"normal","clue":"","keys":"abcdefghijklmnopqrstuvwxyz","slot":"daily"},"practice":"","hinted":[],"clue_shown":false,"series":null}',1798232873197705093);
INSERT INTO "saved" VALUES('di','','practice','ed4a4d77e897ba76bf010cf3','{"version":1,"secret":"año","lives":6,"strict_accents":false,"picture":"gallows","moves":[["z",false]],"undone":0,"terms":{"round_id":"ed4a4d77e897ba76bf010cf3","day":"2026-12-25","mode":"custom","title":"custom word","level":"normal","clue":"","keys":"abcdefghijklmnopqrstuvwxyz","slot":"practice"},"practice":"a custom word","hinted":[],"clue_shown":false,"series":null}',1798232873279054132);
INSERT INTO "saved" VALUES('ed','','ranked','b57c0a99e6588137ddfc17bf','{"version":1,"secret":"shadowy","lives":5,"strict_accents":false,"picture":"gallows","moves":[["q",false]],"undone":0,"terms":{"round_id":"b57c0a99e6588137ddfc17bf","day":"2026-12-25","mode":"random","title":"hard","level":"hard","clue":"","keys":"abcdefghijklmnopqrstuvwxyz","slot":"ranked"},"practice":"","hinted":[],"clue_shown":false,"series":null}',1798232873356123146);
CREATE INDEX leaderboard ON players (points DESC, won DESC, who, scope);
CREATE INDEX results_in_order ON results (who, scope, number);
COMMIT;
