PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE holders (seat TEXT PRIMARY KEY, holder TEXT NOT NULL);
CREATE TABLE moves (
            ticket TEXT PRIMARY KEY, scope TEXT NOT NULL, expires_at BIGINT NOT NULL);
CREATE TABLE players (
            who TEXT NOT NULL, scope TEXT NOT NULL, name TEXT NOT NULL,
            played INTEGER NOT NULL, won INTEGER NOT NULL, points BIGINT NOT NULL,
            streak INTEGER NOT NULL, best_streak INTEGER NOT NULL, wins_by_misses TEXT NOT NULL,
            PRIMARY KEY (who, scope));
INSERT INTO "players" VALUES('zoë','','Zoë',1,1,50,1,1,'1 0 0 0 0 0 0 0 0 0');
CREATE TABLE preferences (
            scope TEXT PRIMARY KEY, who TEXT NOT NULL, name TEXT NOT NULL,
            difficulty TEXT NOT NULL, picture TEXT NOT NULL,
            strict_accents INTEGER NOT NULL, screen_reader INTEGER NOT NULL, quick_keys INTEGER NOT NULL DEFAULT 0, language TEXT NOT NULL DEFAULT '', locale TEXT NOT NULL DEFAULT '', room TEXT NOT NULL DEFAULT '', saved_at BIGINT NOT NULL DEFAULT 0);
INSERT INTO "preferences" VALUES('','zoë','Zoë','easy','gallows',0,0,1,'sv','','',1798230255839282868);
INSERT INTO "preferences" VALUES('b918b22a1581fedd39058065f00e6aad','host','Host','normal','gallows',0,0,0,'','','QYFVMC',1798230256782975894);
INSERT INTO "preferences" VALUES('412dc46cc9e3cb26f29f7c1415c55634','bo','Bo','normal','gallows',0,0,0,'','','36MXY7',1798230256741316449);
INSERT INTO "preferences" VALUES('942014af03195c97fc8a6121a03e1660','cy','Cy','normal','gallows',0,0,0,'','','QYFVMC',1798230256789372652);
CREATE TABLE results (
            who TEXT NOT NULL, scope TEXT NOT NULL, number INTEGER NOT NULL,
            round_id TEXT NOT NULL, day TEXT NOT NULL, word TEXT NOT NULL, won INTEGER NOT NULL,
            marks TEXT NOT NULL, ranked INTEGER NOT NULL, points INTEGER NOT NULL,
            abandoned INTEGER NOT NULL, helped INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (who, scope, round_id));
INSERT INTO "results" VALUES('zoë','',1,'daily-2026-12-25','2026-12-25','beneficiary',1,'+',1,50,0,1);
CREATE TABLE room_events (
            code TEXT NOT NULL, number INTEGER NOT NULL, kind TEXT NOT NULL, player TEXT NOT NULL,
            word INTEGER NOT NULL, text TEXT NOT NULL, connection TEXT NOT NULL, at BIGINT NOT NULL,
            PRIMARY KEY (code, number));
INSERT INTO "room_events" VALUES('36MXY7',1,'joined','412dc46cc9e3cb26f29f7c1415c55634/bo',0,'Bo','dede857e2ff05d1634aab8bc',1798230256741);
INSERT INTO "room_events" VALUES('36MXY7',2,'guessed','412dc46cc9e3cb26f29f7c1415c55634/bo',1,'z','dede857e2ff05d1634aab8bc',1798230256745);
INSERT INTO "room_events" VALUES('36MXY7',3,'hinted','412dc46cc9e3cb26f29f7c1415c55634/bo',1,'e','dede857e2ff05d1634aab8bc',1798230256751);
INSERT INTO "room_events" VALUES('36MXY7',4,'answered','412dc46cc9e3cb26f29f7c1415c55634/bo',1,'otter','dede857e2ff05d1634aab8bc',1798230256758);
INSERT INTO "room_events" VALUES('36MXY7',5,'guessed','412dc46cc9e3cb26f29f7c1415c55634/bo',2,'h','dede857e2ff05d1634aab8bc',1798230256766);
INSERT INTO "room_events" VALUES('QYFVMC',1,'joined','942014af03195c97fc8a6121a03e1660/cy',0,'Cy','e6c36a522bd26cfa49f6e34a',1798230256789);
INSERT INTO "room_events" VALUES('QYFVMC',2,'started','b918b22a1581fedd39058065f00e6aad/host',1,'','9364d7ff67700b35c60f2d5d',1798230256791);
INSERT INTO "room_events" VALUES('QYFVMC',3,'guessed','942014af03195c97fc8a6121a03e1660/cy',1,'z','e6c36a522bd26cfa49f6e34a',1798230256820);
INSERT INTO "room_events" VALUES('QYFVMC',4,'answered','942014af03195c97fc8a6121a03e1660/cy',1,'badger','e6c36a522bd26cfa49f6e34a',1798230256823);
INSERT INTO "room_events" VALUES('QYFVMC',5,'started','b918b22a1581fedd39058065f00e6aad/host',2,'','9364d7ff67700b35c60f2d5d',1798230256869);
INSERT INTO "room_events" VALUES('QYFVMC',6,'guessed','942014af03195c97fc8a6121a03e1660/cy',2,'t','e6c36a522bd26cfa49f6e34a',1798230256920);
INSERT INTO "room_events" VALUES('QYFVMC',7,'guessed','942014af03195c97fc8a6121a03e1660/cy',2,'q','e6c36a522bd26cfa49f6e34a',1798230256925);
CREATE TABLE rooms (
            code TEXT PRIMARY KEY, results_key TEXT NOT NULL UNIQUE, who TEXT NOT NULL,
            scope TEXT NOT NULL, homework INTEGER NOT NULL, title TEXT NOT NULL,
            setup TEXT NOT NULL, closed INTEGER NOT NULL, expires_at BIGINT NOT NULL);
INSERT INTO "rooms" VALUES('36MXY7','3C3QcwrPJ_4Mzvbi2a-ZVlhF','host','b918b22a1581fedd39058065f00e6aad',1,'Week 3','{"version":1,"entries":[["otter","It swims"],["heron",""]],"lives":6,"strict_accents":false,"picture":"","language":"und","title":"Week 3","homework":true,"seconds":90,"sender":"","drawn_from":null}',0,1806006256);
INSERT INTO "rooms" VALUES('QYFVMC','1Toze0rwZVvDv25n7Ujh_BQo','host','b918b22a1581fedd39058065f00e6aad',0,'badger, stoat','{"version":1,"entries":[["badger",""],["stoat",""]],"lives":6,"strict_accents":false,"picture":"","language":"und","title":"","homework":false,"seconds":0,"sender":"","drawn_from":null}',0,1798316656);
CREATE TABLE saved (
            who TEXT NOT NULL, scope TEXT NOT NULL, slot TEXT NOT NULL, round_id TEXT NOT NULL,
            state TEXT NOT NULL, saved_at BIGINT NOT NULL,
            PRIMARY KEY (who, scope, slot));
INSERT INTO "saved" VALUES('zoë','','bd5992e8d7808b2d5ce4024b','bd5992e8d7808b2d5ce4024b','{"version":2,"opened":"b4869ced1b89e49c56ffe1b2","secret":"otter","lives":8,"strict_accents":false,"language":"und","picture":"gallows","moves":[["e",false],["s",false],["d",false],["r",false],["a",false],["i",false],["o",false],["t",false]],"undone":0,"terms":{"round_id":"bd5992e8d7808b2d5ce4024b","day":"2026-12-25","mode":"match","slot":"match","level":"normal","category":"","clue":"","emoji":"","clue_is_a_hint":false},"practice":"a match","marks":"+xx+xx++","hinted":[],"clue_shown":false,"assisted":false,"gave_up":false,"series":{"entries":[["otter",""]],"outcomes":[],"players":["Zoë","Computer"],"rival":[],"length":2,"computer":1,"language":""}}',1798230255096977413);
INSERT INTO "saved" VALUES('zoë','','018d7181a4a4b12266de2057','018d7181a4a4b12266de2057','{"version":2,"opened":"459f04fa4f245151d8a0d8af","duel":5,"terms":{"round_id":"018d7181a4a4b12266de2057","day":"2026-12-25","mode":"duel","slot":"duel","level":"normal","category":"","clue":"","emoji":"","clue_is_a_hint":false},"lives":8,"picture":"gallows","answers":[],"undone":0}',1798230255316452235);
INSERT INTO "saved" VALUES('zoë','','38781aa0a086ece725c81de2','38781aa0a086ece725c81de2','{"version":2,"opened":"856f19fb4281335306cad9ff","secret":"żółw","lives":8,"strict_accents":false,"language":"pl","picture":"gallows","moves":[["z",false],["w",false],["ó",false]],"undone":1,"terms":{"round_id":"38781aa0a086ece725c81de2","day":"2026-12-25","mode":"custom","slot":"practice","level":"normal","category":"","clue":"","emoji":"","clue_is_a_hint":false},"practice":"a custom word","marks":"x++","hinted":[],"clue_shown":false,"assisted":true,"gave_up":false,"series":null}',1798230255602693848);
INSERT INTO "saved" VALUES('','66d34fba71f8f450f7e45598853e53bf','checkers','checkers','{"version":2,"moves":[],"undone":0,"begun_jump":[],"just_undone":false,"abandoned_jump":[],"replaced":{"moves":["11-15"],"undone":0,"begun_jump":[],"just_undone":false,"abandoned_jump":[]}}',1798230256969149964);
CREATE INDEX leaderboard ON players (points DESC, won DESC, who, scope);
CREATE INDEX results_in_order ON results (who, scope, number);
CREATE INDEX players_by_scope ON players (scope);
CREATE INDEX saved_by_scope ON saved (scope);
CREATE INDEX rooms_by_host ON rooms (scope, who);
CREATE INDEX rooms_by_expiry ON rooms (expires_at);
COMMIT;
