BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE blocks (
	user_id BIGINT NOT NULL, 
	blocked_id BIGINT NOT NULL, 
	PRIMARY KEY (user_id, blocked_id)
);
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
INSERT INTO "challenges" VALUES(1,1456074443980800017,900000000000000000,1456074443980800060,1456074443980800021,'Ann',1456074443980800022,'{"length":3,"rated":true,"unrated_because":null,"pace":"live","thread":false,"forfeits":false,"occasion":null,"level":null}',1767225600.0,1767226200.0,'accepted');
INSERT INTO "challenges" VALUES(2,1456074443980800017,900000000000000001,1456074443980800066,1456074443980800021,'Ann',1456074443980800022,'{"length":3,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}',1767225600.0,1767830400.0,'accepted');
INSERT INTO "challenges" VALUES(3,1456074443980800017,900000000000000002,1456074443980800072,1456074443980800021,'Ann',1456074443980800022,'{"length":3,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}',1767225600.0,1767830400.0,'accepted');
INSERT INTO "challenges" VALUES(4,1456074443980800017,900000000000000003,1456074443980800078,1456074443980800021,'Ann',1456074443980800022,'{"length":3,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}',1767225600.0,1767830400.0,'accepted');
INSERT INTO "challenges" VALUES(5,1456074443980800017,900000000000000004,1456074443980800084,1456074443980800021,'Ann',1456074443980800022,'{"length":3,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}',1767225600.0,1767830400.0,'accepted');
INSERT INTO "challenges" VALUES(6,1456074443980800017,900000000000000005,1456074443980800090,1456074443980800021,'Ann',1456074443980800022,'{"length":3,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}',1767225600.0,1767830400.0,'accepted');
INSERT INTO "challenges" VALUES(7,1456074443980800017,900000000000000006,1456074443980800096,1456074443980800021,'Ann',1456074443980800022,'{"length":3,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}',1767225600.0,1767830400.0,'accepted');
INSERT INTO "challenges" VALUES(8,1456074443980800017,900000000000000007,1456074443980800102,1456074443980800021,'Ann',1456074443980800022,'{"length":3,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}',1767225600.0,1767830400.0,'accepted');
INSERT INTO "challenges" VALUES(9,1456074443980800017,900000000000000008,1456074443980800108,1456074443980800021,'Ann',1456074443980800022,'{"length":3,"rated":true,"unrated_because":null,"pace":"daily","thread":true,"forfeits":false,"occasion":null,"level":null}',1767225600.0,1767830400.0,'accepted');
INSERT INTO "challenges" VALUES(10,1456074443980800017,900000000000000013,1456074443980800130,1456074443980800021,'Ann',1456074443980800022,'{"length":0,"rated":false,"unrated_because":"a single game for points never is","pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}',1767225600.0,1767830400.0,'accepted');
INSERT INTO "challenges" VALUES(11,1456074443980800017,900000000000000014,1456074443980800136,1456074443980800021,'Ann',1456074443980800022,'{"length":3,"rated":false,"unrated_because":"an untimed match never is","pace":"untimed","thread":false,"forfeits":false,"occasion":null,"level":null}',1767225600.0,1767830400.0,'accepted');
INSERT INTO "challenges" VALUES(12,1456074443980800017,900000000000000012,1456074443980800161,1456074443980800023,'Cat',1456074443980800021,'{"length":3,"rated":true,"unrated_because":null,"pace":"live","thread":false,"forfeits":false,"occasion":null,"level":null}',1767225600.0,1767226200.0,'accepted');
INSERT INTO "challenges" VALUES(13,1456074443980800017,900000000000000011,1456075702272000028,1456074443980800023,'Cat',1456074443980800022,'{"length":3,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}',1767225900.0,1767830700.0,'accepted');
INSERT INTO "challenges" VALUES(14,1456074443980800017,900000000000000008,1456075702272000030,1456074443980800023,'Cat',1456074443980800022,'{"length":3,"rated":true,"unrated_because":null,"pace":"daily","thread":true,"forfeits":false,"occasion":null,"level":null}',1767225900.0,1767830700.0,'accepted');
INSERT INTO "challenges" VALUES(15,1456074443980800017,1456074443980800020,1456075702272000032,1456074443980800023,'Cat',1456074443980800021,'{"length":0,"rated":false,"unrated_because":"a single game for points never is","pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}',1767225900.0,1767830700.0,NULL);
CREATE TABLE events (
	match_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(2,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(3,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(4,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(5,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(6,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(7,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(8,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(9,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(10,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(11,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(12,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(13,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(2,2,1767225600.0,'{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(2,3,1767225600.0,'{"kind":"double","seat":1,"dice":null,"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(3,2,1767225600.0,'{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(3,3,1767225600.0,'{"kind":"roll","seat":1,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(3,4,1767225600.0,'{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(5,2,1767225600.0,'{"kind":"offer","seat":0,"dice":null,"steps":[],"win":1,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(7,2,1767225900.0,'{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(7,3,1767225900.0,'{"kind":"roll","seat":1,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(7,4,1767225900.0,'{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(1,2,1767225900.0,'{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(2,4,1767225900.0,'{"kind":"drop","seat":0,"dice":null,"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(2,5,1767225900.0,'{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(3,5,1767225900.0,'{"kind":"concede","seat":1,"dice":null,"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(6,2,1767225900.0,'{"kind":"offer","seat":0,"dice":null,"steps":[],"win":1,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(11,2,1767225900.0,'{"kind":"offer","seat":0,"dice":null,"steps":[],"win":1,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(11,3,1767225900.0,'{"kind":"refuse","seat":1,"dice":null,"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(10,2,1767225900.0,'{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false}');
CREATE TABLE heartbeats (
	shard_count INTEGER NOT NULL, 
	shard_id INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (shard_count, shard_id)
);
INSERT INTO "heartbeats" VALUES(1,0,1767225900.0);
CREATE TABLE jobs (
	kind TEXT NOT NULL, 
	subject BIGINT NOT NULL, 
	guild_id BIGINT, 
	due DOUBLE NOT NULL, 
	lease TEXT, 
	failures INTEGER NOT NULL, 
	PRIMARY KEY (kind, subject)
);
INSERT INTO "jobs" VALUES('challenge',1,1456074443980800017,1767312000.0,NULL,0);
INSERT INTO "jobs" VALUES('match',1,1456074443980800017,1767225915.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',2,1456074443980800017,1767312000.0,NULL,0);
INSERT INTO "jobs" VALUES('match',2,1456074443980800017,1767225915.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',3,1456074443980800017,1767312000.0,NULL,0);
INSERT INTO "jobs" VALUES('match',3,1456074443980800017,1767225915.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',4,1456074443980800017,1767312000.0,NULL,0);
INSERT INTO "jobs" VALUES('match',4,1456074443980800017,1767225915.0,NULL,1);
INSERT INTO "jobs" VALUES('challenge',5,1456074443980800017,1767312000.0,NULL,0);
INSERT INTO "jobs" VALUES('match',5,1456074443980800017,1767312000.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',6,1456074443980800017,1767312000.0,NULL,0);
INSERT INTO "jobs" VALUES('match',6,1456074443980800017,1767225915.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',7,1456074443980800017,1767312000.0,NULL,0);
INSERT INTO "jobs" VALUES('match',7,1456074443980800017,1767225960.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',8,1456074443980800017,1767312000.0,NULL,0);
INSERT INTO "jobs" VALUES('match',8,1456074443980800017,1772409600.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',9,1456074443980800017,1767312000.0,NULL,0);
INSERT INTO "jobs" VALUES('match',9,1456074443980800017,1772409600.0,NULL,0);
INSERT INTO "jobs" VALUES('match',10,1456074443980800017,1767225915.0,NULL,0);
INSERT INTO "jobs" VALUES('match',11,1456074443980800017,1767225915.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',10,1456074443980800017,1767312000.0,NULL,0);
INSERT INTO "jobs" VALUES('match',12,1456074443980800017,1767312000.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',11,1456074443980800017,1767312000.0,NULL,0);
INSERT INTO "jobs" VALUES('match',13,1456074443980800017,1772409600.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',12,1456074443980800017,1767312000.0,NULL,0);
INSERT INTO "jobs" VALUES('match',14,1456074443980800017,1767229500.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',13,1456074443980800017,1767312300.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',14,1456074443980800017,1767312300.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',15,1456074443980800017,1767830700.0,NULL,0);
INSERT INTO "jobs" VALUES('match',15,1456074443980800017,1767225915.0,NULL,0);
INSERT INTO "jobs" VALUES('match',16,1456074443980800017,1767225915.0,NULL,1);
INSERT INTO "jobs" VALUES('tournament-notices',2,1456074443980800017,1767225915.0,NULL,1);
INSERT INTO "jobs" VALUES('tournament',1,1456074443980800017,1768435500.0,NULL,0);
INSERT INTO "jobs" VALUES('tournament-notices',1,1456074443980800017,1767225915.0,NULL,1);
INSERT INTO "jobs" VALUES('match',17,1456074443980800017,1767225915.0,NULL,1);
INSERT INTO "jobs" VALUES('tournament',3,1456074443980800017,1767225915.0,NULL,0);
INSERT INTO "jobs" VALUES('tournament-notices',3,1456074443980800017,1767225915.0,NULL,1);
INSERT INTO "jobs" VALUES('league-notices',1,1456074443980800017,1767225915.0,NULL,1);
CREATE TABLE league_members (
	league_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	division INTEGER, 
	seed INTEGER, 
	placed INTEGER, 
	PRIMARY KEY (league_id, player_id), 
	FOREIGN KEY(league_id) REFERENCES leagues (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "league_members" VALUES(1,2,1,'Bob',1,2,NULL);
INSERT INTO "league_members" VALUES(1,4,2,'Cat',1,1,NULL);
CREATE TABLE leagues (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	charter TEXT NOT NULL, 
	notices TEXT NOT NULL, 
	season INTEGER NOT NULL, 
	playing BOOLEAN NOT NULL, 
	closed BOOLEAN NOT NULL, 
	next_season_at DOUBLE
);
INSERT INTO "leagues" VALUES(1,1456074443980800017,'League','{"length":1,"pace":"daily","rated":true,"division_size":8,"movers":2,"season_seconds":1209600.0}','{"channel_id":900000000000000016,"message_id":1456075702272000018,"owed":[{"topic":"season","number":1}]}',1,1,0,1768521900.0);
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
	winner INTEGER, timing TEXT DEFAULT '{}' NOT NULL, parent_id BIGINT, waiting_for INTEGER, deadline DOUBLE, 
	FOREIGN KEY(player0) REFERENCES players (id), 
	FOREIGN KEY(player1) REFERENCES players (id)
);
INSERT INTO "matches" VALUES(1,1456074443980800017,900000000000000000,1,2,'Ann','Bob','{"length":3,"rated":true,"unrated_because":null,"pace":"live","thread":false,"forfeits":false,"occasion":null,"level":null}','5252b84228ef6335495e758d0ace9bbaeebd349b3a827a566c8ae5fe38af2fa9',1456074443980800062,'{"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-2,0,-4,-2,0,0,0,2,0]},"turn":1,"dice":null,"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":2,"rolls":1,"moved":[0],"results":[],"offer":null,"offered":[],"over":false,"winner":null}',2,'{"message_id":1456074695639040000,"revision":6,"story":{"unseen":[[],[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null},{"event":{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}]],"last_play":{"event":{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}},"taps":[],"newcomers":[0,1],"finals_owed":[],"board_owed":true,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":1,"ping_at":null,"seed_channel_id":null,"redraw_at":1767225915.0,"rating_changes":[],"time_used":null}',1767225600.0,1767225900.0,NULL,NULL,NULL,'{"clock":{"turn":60.0,"banks":[120.0,360.0],"used":[300.0,0.0],"seat":1,"since":1767225900.0,"spent":0.0},"alarm":0,"acted_at":[1767225900.0,0.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',NULL,2,1767226320.0);
INSERT INTO "matches" VALUES(2,1456074443980800017,900000000000000001,1,2,'Ann','Bob','{"length":3,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}','3adb821edfff172d7d0f95f05744f0166dec04bb55e1e50be84eda060837053c',1456074443980800068,'{"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[2,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,1],"crawford":false,"result":null},"game":2,"version":5,"rolls":2,"moved":[0],"results":[{"winner":1,"win":1,"cube":1,"by":"drop"}],"offer":null,"offered":[],"over":false,"winner":null}',5,'{"message_id":1456074695639040002,"revision":10,"story":{"unseen":[[{"event":{"kind":"drop","seat":0,"dice":null,"steps":[],"win":null,"position":null,"automatic":false},"dice":null,"cube":1,"result":{"winner":1,"win":1,"cube":1,"by":"drop"}},{"event":{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null}],[{"event":{"kind":"drop","seat":0,"dice":null,"steps":[],"win":null,"position":null,"automatic":false},"dice":null,"cube":1,"result":{"winner":1,"win":1,"cube":1,"by":"drop"}},{"event":{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null}]],"last_play":null},"taps":[],"newcomers":[],"finals_owed":[{"game":1,"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-2,0,-4,-2,0,0,0,2,0]},"turn":1,"dice":null,"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":{"winner":1,"win":1,"cube":1,"by":"drop"}},"entries":[{"event":{"kind":"drop","seat":0,"dice":null,"steps":[],"win":null,"position":null,"automatic":false},"dice":null,"cube":1,"result":{"winner":1,"win":1,"cube":1,"by":"drop"}}],"last_play":{"event":{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}}],"board_owed":true,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":0,"ping_at":1767225960.0,"seed_channel_id":null,"redraw_at":1767225915.0,"rating_changes":[],"time_used":null}',1767225600.0,1767225900.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[300.0,0.0],"seat":0,"since":1767225900.0,"spent":0.0},"alarm":0,"acted_at":[1767225900.0,1767225600.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',NULL,1,1767917100.0);
INSERT INTO "matches" VALUES(3,1456074443980800017,900000000000000002,1,2,'Ann','Bob','{"length":3,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}','5075b09212a7d03fb8131811efed352a981d43852b555efc58862cdbe3ee2d03',1456074443980800074,'{"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,2,4,0,2,0,0,0,-4,5,-1,0,0,-3,0,-4,-1,0,0,0,2,0]},"turn":0,"dice":null,"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":5,"rolls":2,"moved":[0,1],"results":[],"offer":null,"offered":[],"over":true,"winner":0}',5,'{"message_id":1456074695639040004,"revision":12,"story":{"unseen":[[{"event":{"kind":"roll","seat":1,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null},{"event":{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null},{"event":{"kind":"concede","seat":1,"dice":null,"steps":[],"win":null,"position":null,"automatic":false},"dice":null,"cube":1,"result":null}],[{"event":{"kind":"concede","seat":1,"dice":null,"steps":[],"win":null,"position":null,"automatic":false},"dice":null,"cube":1,"result":null}]],"last_play":{"event":{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null}},"taps":[],"newcomers":[],"finals_owed":[{"game":1,"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,2,4,0,2,0,0,0,-4,5,-1,0,0,-3,0,-4,-1,0,0,0,2,0]},"turn":0,"dice":null,"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"entries":[{"event":{"kind":"roll","seat":1,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null},{"event":{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null}],"last_play":{"event":{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null}}],"board_owed":false,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":0,"ping_at":null,"seed_channel_id":null,"redraw_at":1767225915.0,"rating_changes":[[1500.0,1517.3205080756888],[1500.0,1482.6794919243112]],"time_used":null}',1767225600.0,1767225900.0,1767225900.0,'resigned',0,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":null,"spent":300.0},"alarm":0,"acted_at":[1767225600.0,1767225900.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',NULL,NULL,NULL);
INSERT INTO "matches" VALUES(4,1456074443980800017,900000000000000003,1,2,'Ann','Bob','{"length":3,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}','3b762a5b4ea122b591a69216e48cabe3f0fe8bd7f2585238db42fe51dd06a8e4',1456074443980800080,'{"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[3,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":1,"rolls":1,"moved":[],"results":[],"offer":null,"offered":[],"over":false,"winner":null}',1,'{"message_id":1456074443980800081,"revision":5,"story":{"unseen":[[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}],[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}]],"last_play":null},"taps":[],"newcomers":[],"finals_owed":[],"board_owed":true,"offer_owed":false,"rulings_owed":[{"act":"add-time","director_id":1456074443980800058,"seat":0,"seconds":432000.0,"reason":"A storm"}],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":null,"ping_at":null,"seed_channel_id":null,"redraw_at":1767225915.0,"rating_changes":[],"time_used":null}',1767225600.0,1767225900.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[1036800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":1767225600.0,"spent":0.0},"alarm":0,"acted_at":[0.0,0.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',NULL,1,1768348800.0);
INSERT INTO "matches" VALUES(5,1456074443980800017,900000000000000004,1,2,'Ann','Bob','{"length":3,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}','67598600425bde773c0efacab1aad4aa41eb13b623eb7f40afd24c4bf8c21cb9',1456074443980800086,'{"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[3,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":1,"rolls":1,"moved":[],"results":[],"offer":{"seat":0,"win":1},"offered":[0],"over":false,"winner":null}',2,'{"message_id":1456074443980800087,"revision":5,"story":{"unseen":[[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}],[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}]],"last_play":null},"taps":[],"newcomers":[],"finals_owed":[],"board_owed":false,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":null,"ping_at":null,"seed_channel_id":null,"redraw_at":null,"rating_changes":[],"time_used":null}',1767225600.0,1767225600.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":1767225600.0,"spent":0.0},"alarm":0,"acted_at":[1767225600.0,0.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',NULL,1,1767916800.0);
INSERT INTO "matches" VALUES(6,1456074443980800017,900000000000000005,1,2,'Ann','Bob','{"length":3,"rated":false,"unrated_because":"only 5 matches a day between the same two players are rated","pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}','a15240b0c36a35813fc178c09dc5f1fa3df691db2f2917f89c65562959efb0c8',1456074443980800092,'{"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[3,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":1,"rolls":1,"moved":[],"results":[],"offer":{"seat":0,"win":1},"offered":[0],"over":false,"winner":null}',2,'{"message_id":1456074443980800093,"revision":4,"story":{"unseen":[[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}],[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}]],"last_play":null},"taps":[],"newcomers":[],"finals_owed":[],"board_owed":false,"offer_owed":true,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":null,"ping_at":null,"seed_channel_id":null,"redraw_at":1767225915.0,"rating_changes":[],"time_used":null}',1767225600.0,1767225600.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":1767225600.0,"spent":0.0},"alarm":0,"acted_at":[1767225900.0,0.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',NULL,1,1767916800.0);
INSERT INTO "matches" VALUES(7,1456074443980800017,900000000000000006,1,2,'Ann','Bob','{"length":3,"rated":false,"unrated_because":"only 5 matches a day between the same two players are rated","pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}','0fccc4183c70de59c2c01072923ef12fc9ee2cfccd47fe902d8bbfd6914dabbb',1456074443980800098,'{"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,2,4,0,2,0,0,0,-4,5,-1,0,0,-3,0,-4,-1,0,0,0,2,0]},"turn":0,"dice":null,"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":4,"rolls":2,"moved":[0,1],"results":[],"offer":null,"offered":[],"over":false,"winner":null}',4,'{"message_id":1456075702272000011,"revision":9,"story":{"unseen":[[{"event":{"kind":"roll","seat":1,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null},{"event":{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null}],[]],"last_play":{"event":{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null}},"taps":[],"newcomers":[],"finals_owed":[],"board_owed":false,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":0,"ping_at":1767225960.0,"seed_channel_id":null,"redraw_at":null,"rating_changes":[],"time_used":null}',1767225600.0,1767225900.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[300.0,0.0],"seat":0,"since":1767225900.0,"spent":0.0},"alarm":0,"acted_at":[1767225900.0,1767225900.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',NULL,1,1767917100.0);
INSERT INTO "matches" VALUES(8,1456074443980800017,900000000000000007,1,2,'Ann','Bob','{"length":3,"rated":false,"unrated_because":"only 5 matches a day between the same two players are rated","pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}','324f74f3e5abfe87e37b376ae336abe734998f52f1d910dcd9bb62ec99fb60fd',1456074443980800104,'{"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[3,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":1,"rolls":1,"moved":[],"results":[],"offer":null,"offered":[],"over":false,"winner":null}',1,'{"message_id":1456074443980800105,"revision":4,"story":{"unseen":[[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}],[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}]],"last_play":null},"taps":[],"newcomers":[],"finals_owed":[],"board_owed":false,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":null,"ping_at":null,"seed_channel_id":null,"redraw_at":null,"rating_changes":[],"time_used":null}',1767225600.0,1767225600.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":null,"spent":0.0},"alarm":0,"acted_at":[0.0,0.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":true}',NULL,NULL,NULL);
INSERT INTO "matches" VALUES(9,1456074443980800017,1456074443980800110,1,2,'Ann','Bob','{"length":3,"rated":false,"unrated_because":"only 5 matches a day between the same two players are rated","pace":"daily","thread":true,"forfeits":false,"occasion":null,"level":null}','71328bcb88e51d26b8f2e919257f0eba9faa33a7bdb1f8277a52c0414d219fed',1456074443980800112,'{"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[3,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":1,"rolls":1,"moved":[],"results":[],"offer":null,"offered":[],"over":false,"winner":null}',1,'{"message_id":1456074443980800113,"revision":7,"story":{"unseen":[[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}],[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}]],"last_play":null},"taps":[],"newcomers":[],"finals_owed":[],"board_owed":false,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":null,"ping_at":null,"seed_channel_id":null,"redraw_at":null,"rating_changes":[],"time_used":null}',1767225600.0,1767225600.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":null,"spent":0.0},"alarm":0,"acted_at":[0.0,0.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":true}',900000000000000008,NULL,NULL);
INSERT INTO "matches" VALUES(10,1456074443980800017,900000000000000009,1,3,'Ann','Computer (beginner)','{"length":3,"rated":false,"unrated_because":"a match against the computer never is","pace":"untimed","thread":false,"forfeits":false,"occasion":null,"level":"beginner"}','3b5637f7af86d5725f2d36cc8e501c59590f962796ed3a4100ce3f45a2f6eb34',1456074443980800116,'{"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-2,0,-4,-2,0,0,0,2,0]},"turn":1,"dice":null,"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":2,"rolls":1,"moved":[0],"results":[],"offer":null,"offered":[],"over":false,"winner":null}',2,'{"message_id":1456074443980800123,"revision":4,"story":{"unseen":[[],[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null},{"event":{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}]],"last_play":{"event":{"kind":"move","seat":0,"dice":null,"steps":[[8,3,false],[6,1,false]],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}},"taps":[],"newcomers":[1],"finals_owed":[],"board_owed":true,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":1,"ping_at":null,"seed_channel_id":null,"redraw_at":1767225915.0,"rating_changes":[],"time_used":null}',1767225600.0,1767225900.0,NULL,NULL,NULL,'{"clock":null,"alarm":0,"acted_at":[1767225900.0,0.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',NULL,3,NULL);
INSERT INTO "matches" VALUES(11,1456074443980800017,900000000000000010,1,3,'Ann','Computer (beginner)','{"length":3,"rated":false,"unrated_because":"a match against the computer never is","pace":"untimed","thread":false,"forfeits":false,"occasion":null,"level":"beginner"}','665efd9bcdcbd9687620efbbdfc8ace1e3b4425bf3b910a881ca13d66e692b02',1456074443980800126,'{"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[3,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":1,"rolls":1,"moved":[],"results":[],"offer":null,"offered":[0],"over":false,"winner":null}',3,'{"message_id":1456074443980800127,"revision":5,"story":{"unseen":[[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}],[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}]],"last_play":null},"taps":[],"newcomers":[],"finals_owed":[],"board_owed":false,"offer_owed":false,"rulings_owed":[],"refusal_owed":true,"offered_in_game":0,"hints":[0,0],"ping":null,"ping_at":null,"seed_channel_id":null,"redraw_at":1767225915.0,"rating_changes":[],"time_used":null}',1767225600.0,1767225600.0,NULL,NULL,NULL,'{"clock":null,"alarm":0,"acted_at":[1767225900.0,0.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',NULL,1,NULL);
INSERT INTO "matches" VALUES(12,1456074443980800017,900000000000000013,1,2,'Ann','Bob','{"length":0,"rated":false,"unrated_because":"a single game for points never is","pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}','6bf08d70b0b495bdacaf2e9ec50a75ee9e40a3249a554011eaa31ec7c80bf397',1456074443980800132,'{"state":{"rules":{"length":0,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[3,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":1,"rolls":1,"moved":[],"results":[],"offer":null,"offered":[],"over":false,"winner":null}',1,'{"message_id":1456074443980800133,"revision":3,"story":{"unseen":[[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}],[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}]],"last_play":null},"taps":[],"newcomers":[],"finals_owed":[],"board_owed":false,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":null,"ping_at":null,"seed_channel_id":null,"redraw_at":null,"rating_changes":[],"time_used":null}',1767225600.0,1767225600.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":1767225600.0,"spent":0.0},"alarm":0,"acted_at":[0.0,0.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',NULL,1,1767916800.0);
INSERT INTO "matches" VALUES(13,1456074443980800017,900000000000000014,1,2,'Ann','Bob','{"length":3,"rated":false,"unrated_because":"an untimed match never is","pace":"untimed","thread":false,"forfeits":false,"occasion":null,"level":null}','5e28f3679b69903b4b11b995acb09f9809126bc0dae393e4607919a7bec05962',1456074443980800138,'{"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[3,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":1,"rolls":1,"moved":[],"results":[],"offer":null,"offered":[],"over":false,"winner":null}',1,'{"message_id":1456074443980800139,"revision":3,"story":{"unseen":[[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}],[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}]],"last_play":null},"taps":[],"newcomers":[],"finals_owed":[],"board_owed":false,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":null,"ping_at":null,"seed_channel_id":null,"redraw_at":null,"rating_changes":[],"time_used":null}',1767225600.0,1767225600.0,NULL,NULL,NULL,'{"clock":null,"alarm":0,"acted_at":[0.0,0.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',NULL,1,NULL);
INSERT INTO "matches" VALUES(14,1456074443980800017,900000000000000012,4,1,'Cat','Ann','{"length":3,"rated":true,"unrated_because":null,"pace":"live","thread":false,"forfeits":false,"occasion":null,"level":null}','2bb0b7b38616d07ad1103684441b837b4dc72d9362d11f1ef382a88e106aeeee',NULL,'{"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":null,"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":0,"version":0,"rolls":0,"moved":[],"results":[],"offer":null,"offered":[],"over":false,"winner":null}',0,'{"message_id":1456075702272000001,"revision":4,"story":{"unseen":[[],[]],"last_play":null},"taps":[],"newcomers":[0],"finals_owed":[],"board_owed":false,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":null,"ping_at":null,"seed_channel_id":null,"redraw_at":null,"rating_changes":[],"time_used":null}',1767225900.0,1767225900.0,NULL,NULL,NULL,'{"clock":{"turn":60.0,"banks":[360.0,360.0],"used":[0.0,0.0],"seat":0,"since":null,"spent":0.0},"alarm":0,"acted_at":[0.0,0.0],"unready":[0],"ready_at":[null,1767225900.0],"waiting_since":1767225900.0,"stranded":false}',NULL,NULL,NULL);
INSERT INTO "matches" VALUES(15,1456074443980800017,900000000000000011,4,2,'Cat','Bob','{"length":3,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}','a9b2b5d123f972ce6899c98fca5c0943d2426578991638c02949b7206ca0e434',NULL,'{"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":null,"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":0,"version":0,"rolls":0,"moved":[],"results":[],"offer":null,"offered":[],"over":false,"winner":null}',0,'{"message_id":null,"revision":1,"story":{"unseen":[[],[]],"last_play":null},"taps":[],"newcomers":[],"finals_owed":[],"board_owed":false,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":null,"ping_at":null,"seed_channel_id":null,"redraw_at":1767225915.0,"rating_changes":[],"time_used":null}',1767225900.0,1767225900.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":null,"spent":0.0},"alarm":0,"acted_at":[0.0,0.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',NULL,NULL,NULL);
INSERT INTO "matches" VALUES(16,1456074443980800017,NULL,4,2,'Cat','Bob','{"length":3,"rated":true,"unrated_because":null,"pace":"daily","thread":true,"forfeits":false,"occasion":null,"level":null}','cde37c1200e51812812b8ef957682a853270220a1fd536b4deec1bbc726c01a1',NULL,'{"state":{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":null,"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":0,"version":0,"rolls":0,"moved":[],"results":[],"offer":null,"offered":[],"over":false,"winner":null}',0,'{"message_id":null,"revision":2,"story":{"unseen":[[],[]],"last_play":null},"taps":[],"newcomers":[],"finals_owed":[],"board_owed":false,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":null,"ping_at":null,"seed_channel_id":null,"redraw_at":1767225900.0,"rating_changes":[],"time_used":null}',1767225900.0,1767225900.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":null,"spent":0.0},"alarm":0,"acted_at":[0.0,0.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',900000000000000008,NULL,NULL);
INSERT INTO "matches" VALUES(17,1456074443980800017,NULL,4,2,'Cat','Bob','{"length":1,"rated":true,"unrated_because":null,"pace":"daily","thread":true,"forfeits":true,"occasion":{"title":"Cup, final","link":"https://discord.com/channels/1456074443980800017/900000000000000015/1456075702272000014","deadline":1768435500.0},"level":null}','d225969a594ca294def5064c9dd498124a2ba57d5bae42526ceb94f5e06fe1a4',NULL,'{"state":{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":null,"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":0,"version":0,"rolls":0,"moved":[],"results":[],"offer":null,"offered":[],"over":false,"winner":null}',0,'{"message_id":null,"revision":1,"story":{"unseen":[[],[]],"last_play":null},"taps":[],"newcomers":[],"finals_owed":[],"board_owed":false,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":null,"ping_at":null,"seed_channel_id":null,"redraw_at":1767225900.0,"rating_changes":[],"time_used":null}',1767225900.0,1767225900.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":null,"spent":0.0},"alarm":0,"acted_at":[0.0,0.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',900000000000000015,NULL,NULL);
CREATE TABLE outages (
	id INTEGER NOT NULL, 
	shard_count INTEGER NOT NULL, 
	shard_id INTEGER NOT NULL, 
	began_at DOUBLE NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE players (
	id INTEGER NOT NULL, 
	user_id BIGINT, 
	preferences TEXT NOT NULL, vacations TEXT DEFAULT '[]' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (user_id)
);
INSERT INTO "players" VALUES(1,1456074443980800021,'{}','[]');
INSERT INTO "players" VALUES(2,1456074443980800022,'{}','[]');
INSERT INTO "players" VALUES(3,1456074443980800001,'{}','[]');
INSERT INTO "players" VALUES(4,1456074443980800023,'{}','[]');
CREATE TABLE reports (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT, 
	match_id INTEGER, 
	user_id BIGINT, 
	name0 TEXT, 
	name1 TEXT, 
	report TEXT NOT NULL, 
	UNIQUE (match_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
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
	rating_after DOUBLE NOT NULL, equity_lost DOUBLE DEFAULT '0' NOT NULL, decisions INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(opponent_id) REFERENCES players (id)
);
INSERT INTO "results" VALUES(1,1456074443980800017,3,0,1,2,1767225900.0,3,1,1,0,0,0,1500.0,1.51732050807568884915e+03,0.0,0);
INSERT INTO "results" VALUES(2,1456074443980800017,3,1,2,1,1767225900.0,3,1,0,0,0,0,1500.0,1.48267949192431115084e+03,0.0,0);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	left_at DOUBLE, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800017,'{}',NULL);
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
	played_at DOUBLE NOT NULL, pr DOUBLE, 
	PRIMARY KEY (guild_id, player_id, ranking), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "standings" VALUES(1456074443980800017,1,'rating',9.98482679491924354775e+05,'Ann',1.51732050807568884915e+03,1,0,1,1767225900.0,NULL);
INSERT INTO "standings" VALUES(1456074443980800017,1,'2026-01',9.99982679491924354806e+05,'Ann',1.73205080756888492028e+01,1,0,1,1767225900.0,NULL);
INSERT INTO "standings" VALUES(1456074443980800017,2,'rating',9.98517320508075645162e+05,'Bob',1.48267949192431115084e+03,0,1,1,1767225900.0,NULL);
INSERT INTO "standings" VALUES(1456074443980800017,2,'2026-01',1.00001732050807564517e+06,'Bob',-1.73205080756888492028e+01,0,1,1,1767225900.0,NULL);
CREATE TABLE tournament_entries (
	tournament_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (tournament_id, player_id), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tournament_entries" VALUES(2,1,1,'Ann');
INSERT INTO "tournament_entries" VALUES(1,4,1,'Cat');
INSERT INTO "tournament_entries" VALUES(1,2,2,'Bob');
INSERT INTO "tournament_entries" VALUES(3,4,1,'Cat');
INSERT INTO "tournament_entries" VALUES(3,2,2,'Bob');
CREATE TABLE tournament_matches (
	match_id INTEGER NOT NULL, 
	tournament_id INTEGER NOT NULL, 
	PRIMARY KEY (match_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "tournament_matches" VALUES(17,1);
CREATE TABLE tournaments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	folded_name TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	conditions TEXT NOT NULL, 
	draw TEXT NOT NULL, 
	timetable TEXT NOT NULL, 
	notices TEXT NOT NULL, 
	champion_id INTEGER, 
	ended_at DOUBLE, 
	league_id INTEGER, 
	season INTEGER, 
	FOREIGN KEY(champion_id) REFERENCES players (id), 
	FOREIGN KEY(league_id) REFERENCES leagues (id) ON DELETE CASCADE
);
INSERT INTO "tournaments" VALUES(1,1456074443980800017,'Cup','cup','running','{"length":1,"pace":"daily","rated":true,"limit":128,"round_seconds":null}','{"format":"knockout","size":2,"pairings":[{"round":1,"slot":0,"seeds":[1,2],"done":false,"winner":null,"match_id":17,"seen":[],"absent":[]}],"withdrawn":[]}','{"starts_at":null,"round_began_at":1767225900.0,"round_seconds":1209600.0,"deadline":1768435500.0,"next_batch_at":1767225915.0}','{"channel_id":900000000000000015,"message_id":1456075702272000014,"owed":[{"topic":"round","number":1}]}',NULL,NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES(2,1456074443980800017,'Open','open','open','{"length":1,"pace":"daily","rated":true,"limit":128,"round_seconds":null}','{"format":"knockout","size":0,"pairings":[],"withdrawn":[]}','{"starts_at":null,"round_began_at":0.0,"round_seconds":0.0,"deadline":0.0,"next_batch_at":0.0}','{"channel_id":900000000000000015,"message_id":1456075702272000016,"owed":[]}',NULL,NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES(3,1456074443980800017,'League, season 1, division 1','league, season 1, division 1','running','{"length":1,"pace":"daily","rated":true,"limit":16,"round_seconds":1209600.0}','{"format":"round-robin","size":2,"pairings":[{"round":1,"slot":0,"seeds":[1,2],"done":false,"winner":null,"match_id":null,"seen":[],"absent":[]}],"withdrawn":[]}','{"starts_at":null,"round_began_at":1767225900.0,"round_seconds":1209600.0,"deadline":1768435500.0,"next_batch_at":1767225900.0}','{"channel_id":900000000000000016,"message_id":null,"owed":[]}',NULL,NULL,1,1);
CREATE INDEX challenges_by_challenger ON challenges (challenger_id, made_at);
CREATE UNIQUE INDEX one_live_match_a_channel ON matches (channel_id) WHERE ended_at IS NULL;
CREATE INDEX matches_by_guild ON matches (guild_id, ended_at);
CREATE INDEX matches_by_player0 ON matches (player0, ended_at);
CREATE INDEX matches_by_player1 ON matches (player1, ended_at);
CREATE INDEX results_by_player ON results (player_id, guild_id, id);
CREATE INDEX results_by_guild ON results (guild_id, id);
CREATE UNIQUE INDEX results_by_match ON results (match_id, seat);
CREATE INDEX standings_in_order ON standings (guild_id, ranking, place_key, player_id, played_at);
CREATE INDEX jobs_by_due ON jobs (due);
CREATE INDEX leagues_by_guild ON leagues (guild_id);
CREATE INDEX league_members_by_player ON league_members (player_id);
CREATE INDEX tournaments_by_name ON tournaments (guild_id, folded_name);
CREATE INDEX tournaments_by_season ON tournaments (league_id, season);
CREATE INDEX tournaments_by_champion ON tournaments (champion_id, guild_id);
CREATE INDEX tournament_entries_by_player ON tournament_entries (player_id);
CREATE INDEX tournament_matches_by_tournament ON tournament_matches (tournament_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('challenges',15);
INSERT INTO "sqlite_sequence" VALUES('matches',17);
INSERT INTO "sqlite_sequence" VALUES('tournaments',3);
INSERT INTO "sqlite_sequence" VALUES('leagues',1);
COMMIT;
