BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE challenges (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	message_id BIGINT, 
	challenger_id BIGINT NOT NULL, 
	challenger_name TEXT NOT NULL, 
	opponent_id BIGINT, 
	terms TEXT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	lapses_at DOUBLE NOT NULL, 
	answer TEXT
);
INSERT INTO "challenges" VALUES(1,1456074443980800017,1456074443980800020,1456074443980800027,1456074443980800021,'Ann',1456074443980800022,'{"length":5,"rated":true,"unrated_because":null}',1767225600.0,1767830400.0,'accepted');
INSERT INTO "challenges" VALUES(2,1456074443980800017,1456074443980800020,1456074443980800045,1456074443980800021,'Ann',1456074443980800022,'{"length":3,"rated":true,"unrated_because":null}',1767225600.0,1767830400.0,'accepted');
INSERT INTO "challenges" VALUES(3,1456074443980800017,1456074443980800020,1456074443980800067,1456074443980800023,'Cat',1456074443980800021,'{"length":3,"rated":true,"unrated_because":null}',1767225600.0,1767830400.0,NULL);
CREATE TABLE events (
	match_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(1,2,1767225600.0,'{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(1,3,1767225600.0,'{"kind":"roll","seat":1,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(1,4,1767225600.0,'{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(1,5,1767225600.0,'{"kind":"concede","seat":1,"dice":null,"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(2,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(2,2,1767225600.0,'{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(2,3,1767225600.0,'{"kind":"double","seat":1,"dice":null,"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(2,4,1767225600.0,'{"kind":"take","seat":0,"dice":null,"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(2,5,1767225600.0,'{"kind":"roll","seat":1,"dice":[6,4],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(2,6,1767225600.0,'{"kind":"offer","seat":0,"dice":null,"steps":[],"win":2,"position":null,"automatic":false}');
CREATE TABLE jobs (
	kind TEXT NOT NULL, 
	subject BIGINT NOT NULL, 
	guild_id BIGINT, 
	due DOUBLE NOT NULL, 
	lease TEXT, 
	failures INTEGER NOT NULL, 
	PRIMARY KEY (kind, subject)
);
INSERT INTO "jobs" VALUES('challenge',1,1456074443980800017,1767830400.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',2,1456074443980800017,1767830400.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',3,1456074443980800017,1767830400.0,NULL,0);
CREATE TABLE matches (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT, 
	channel_id BIGINT, 
	player0 INTEGER NOT NULL, 
	player1 INTEGER NOT NULL, 
	name0 TEXT NOT NULL, 
	name1 TEXT NOT NULL, 
	terms TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	seed_message_id BIGINT, 
	snapshot TEXT NOT NULL, 
	event_count INTEGER NOT NULL, 
	screen TEXT NOT NULL, 
	started_at DOUBLE NOT NULL, 
	touched_at DOUBLE NOT NULL, 
	ended_at DOUBLE, 
	ending TEXT, 
	winner INTEGER, 
	FOREIGN KEY(player0) REFERENCES players (id), 
	FOREIGN KEY(player1) REFERENCES players (id)
);
INSERT INTO "matches" VALUES(1,1456074443980800017,1456074443980800020,2,1,'Ann','Bob','{"length":5,"rated":true,"unrated_because":null}','97a2419519246ad66952e1349daf00290a7b570117280b730f2b06700a54470c',1456074443980800029,'{"state":{"rules":{"length":5,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,2,4,0,2,0,0,0,-4,5,-1,0,0,-3,0,-4,-1,0,0,0,2,0]},"turn":0,"dice":null,"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":5,"rolls":2,"moved":[0,1],"results":[],"offer":null,"offered":[],"over":true,"winner":0}',5,'{"message_id":1456074443980800042,"revision":11,"story":{"unseen":[[{"event":{"kind":"roll","seat":1,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null},{"event":{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null},{"event":{"kind":"concede","seat":1,"dice":null,"steps":[],"win":null,"position":null,"automatic":false},"dice":null,"cube":1,"result":null}],[{"event":{"kind":"concede","seat":1,"dice":null,"steps":[],"win":null,"position":null,"automatic":false},"dice":null,"cube":1,"result":null}]],"last_play":{"event":{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null}},"taps":[],"newcomers":[0,1],"finals_owed":[],"board_owed":false,"offer_owed":false,"ping":null,"redraw_at":null,"rating_changes":[[1500.0,1522.3606797749978],[1500.0,1477.6393202250022]]}',1767225600.0,1767225600.0,1767225600.0,'resigned',0);
INSERT INTO "matches" VALUES(2,1456074443980800017,1456074443980800020,2,1,'Ann','Bob','{"length":3,"rated":true,"unrated_because":null}','8f73ece297cea826f9330da3ab94d5eb23ff664ff20d7bbdaacee9627d1bd4af',1456074443980800047,'{"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-2,0,-4,-2,0,0,0,2,0]},"turn":1,"dice":[6,4],"cube":{"value":2,"owner":0},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":5,"rolls":2,"moved":[0],"results":[],"offer":{"seat":0,"win":2},"offered":[0],"over":false,"winner":null}',6,'{"message_id":1456074443980800060,"revision":15,"story":{"unseen":[[{"event":{"kind":"roll","seat":1,"dice":[6,4],"steps":[],"win":null,"position":null,"automatic":false},"dice":[6,4],"cube":2,"result":null}],[{"event":{"kind":"take","seat":0,"dice":null,"steps":[],"win":null,"position":null,"automatic":false},"dice":null,"cube":1,"result":null},{"event":{"kind":"roll","seat":1,"dice":[6,4],"steps":[],"win":null,"position":null,"automatic":false},"dice":[6,4],"cube":2,"result":null}]],"last_play":{"event":{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}},"taps":[[[24,6,false]]],"newcomers":[],"finals_owed":[],"board_owed":false,"offer_owed":false,"ping":null,"redraw_at":null,"rating_changes":[]}',1767225600.0,1767225600.0,NULL,NULL,NULL);
CREATE TABLE players (
	id INTEGER NOT NULL, 
	user_id BIGINT, 
	preferences TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (user_id)
);
INSERT INTO "players" VALUES(1,1456074443980800022,'{"auto":false,"confirm":true,"text_board":false,"theme":"night","home_left":false}');
INSERT INTO "players" VALUES(2,1456074443980800021,'{}');
CREATE TABLE results (
	id INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	match_id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	opponent_id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	length INTEGER NOT NULL, 
	rated BOOLEAN NOT NULL, 
	won BOOLEAN, 
	games_won INTEGER NOT NULL, 
	gammons INTEGER NOT NULL, 
	experience INTEGER NOT NULL, 
	rating_before DOUBLE NOT NULL, 
	rating_after DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(opponent_id) REFERENCES players (id)
);
INSERT INTO "results" VALUES(1,1456074443980800017,1,0,2,1,1767225600.0,5,1,1,0,0,0,1500.0,1.5223606797749978341e+03);
INSERT INTO "results" VALUES(2,1456074443980800017,1,1,1,2,1767225600.0,5,1,0,0,0,0,1500.0,1.47763932022500216589e+03);
CREATE TABLE standings (
	guild_id BIGINT NOT NULL, 
	player_id INTEGER NOT NULL, 
	ranking TEXT NOT NULL, 
	place_key DOUBLE NOT NULL, 
	name TEXT NOT NULL, 
	score DOUBLE NOT NULL, 
	wins INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	provisional BOOLEAN NOT NULL, 
	played_at DOUBLE NOT NULL, 
	PRIMARY KEY (guild_id, player_id, ranking), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "standings" VALUES(1456074443980800017,2,'rating',998477.639320225,'Ann',1.5223606797749978341e+03,1,0,1,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,1,'rating',998522.360679775,'Bob',1.47763932022500216589e+03,0,1,1,1767225600.0);
CREATE INDEX challenges_by_challenger ON challenges (challenger_id, made_at);
CREATE INDEX matches_by_player1 ON matches (player1, ended_at);
CREATE INDEX matches_by_player0 ON matches (player0, ended_at);
CREATE UNIQUE INDEX one_live_match_a_channel ON matches (channel_id) WHERE ended_at IS NULL;
CREATE INDEX matches_by_guild ON matches (guild_id, ended_at);
CREATE INDEX results_by_player ON results (player_id, guild_id, id);
CREATE UNIQUE INDEX results_by_match ON results (match_id, seat);
CREATE INDEX results_by_guild ON results (guild_id, id);
CREATE INDEX standings_in_order ON standings (guild_id, ranking, place_key, player_id, played_at);
CREATE INDEX jobs_by_due ON jobs (due);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('challenges',3);
INSERT INTO "sqlite_sequence" VALUES('matches',2);
COMMIT;
