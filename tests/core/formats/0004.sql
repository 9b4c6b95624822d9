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
INSERT INTO "blocks" VALUES(1456074443980800023,1456074443980800022);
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
INSERT INTO "challenges" VALUES(1,1456074443980800017,1456074443980800020,1456074443980800051,1456074443980800021,'Ann',1456074443980800022,'{"length":1,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}',1767225600.0,1767830400.0,'accepted');
INSERT INTO "challenges" VALUES(2,1456074443980800017,1456074443980800020,1456089543475200001,1456074443980800021,'Ann',1456074443980800022,'{"length":5,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}',1767229200.0,1767834000.0,'accepted');
INSERT INTO "challenges" VALUES(3,1456074443980800017,1456074443980800020,1456089543475200009,1456074443980800023,'Cat',1456074443980800021,'{"length":5,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}',1767229200.0,1767834000.0,NULL);
CREATE TABLE events (
	match_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,1,1767225600.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(1,2,1767225600.0,'{"kind":"move","seat":0,"dice":null,"steps":[[6,3,false],[3,1,false]],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(1,3,1767225600.0,'{"kind":"roll","seat":1,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":true}');
INSERT INTO "events" VALUES(1,4,1767225600.0,'{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(1,5,1767225600.0,'{"kind":"roll","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":true}');
INSERT INTO "events" VALUES(1,6,1767225600.0,'{"kind":"concede","seat":1,"dice":null,"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(2,1,1767229200.0,'{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(3,1,1767229200.0,'{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false}');
INSERT INTO "events" VALUES(4,1,1767229200.0,'{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false}');
CREATE TABLE heartbeats (
	shard_count INTEGER NOT NULL, 
	shard_id INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (shard_count, shard_id)
);
INSERT INTO "heartbeats" VALUES(1,0,1767229200.0);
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
INSERT INTO "jobs" VALUES('challenge',2,1456074443980800017,1767315600.0,NULL,0);
INSERT INTO "jobs" VALUES('match',2,1456074443980800017,1767315600.0,NULL,0);
INSERT INTO "jobs" VALUES('challenge',3,1456074443980800017,1767834000.0,NULL,0);
INSERT INTO "jobs" VALUES('tournament',1,1456074443980800017,1768438800.0,NULL,0);
INSERT INTO "jobs" VALUES('match',3,1456074443980800017,1767315600.0,NULL,0);
INSERT INTO "jobs" VALUES('tournament',2,1456074443980800017,1768438800.0,NULL,0);
INSERT INTO "jobs" VALUES('match',4,1456074443980800017,1767315600.0,NULL,0);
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
INSERT INTO "league_members" VALUES(1,3,1,'Ann',1,1,NULL);
INSERT INTO "league_members" VALUES(1,1,2,'Bob',1,2,NULL);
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
INSERT INTO "leagues" VALUES(1,1456074443980800017,'League','{"length":1,"pace":"daily","rated":true,"division_size":8,"movers":2,"season_seconds":1209600.0}','{"channel_id":1456074443980800020,"message_id":1456089543475200013,"owed":[]}',1,1,0,1768525200.0);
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
INSERT INTO "matches" VALUES(1,1456074443980800017,1456074443980800020,3,1,'Ann','Bob','{"length":1,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}','d0b4e0ed23442d6ddd8e34ff5b053758847d5a0a5b73f924abe3ea7df4ecefb7',1456074443980800053,'{"state":{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,1,0,0,0,4,0,3,0,0,0,-4,5,-1,0,0,-3,0,-4,-1,0,0,0,2,0]},"turn":0,"dice":[2,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":6,"rolls":3,"moved":[0,1],"results":[],"offer":null,"offered":[],"over":true,"winner":0}',6,'{"message_id":1456074443980800063,"revision":9,"story":{"unseen":[[{"event":{"kind":"roll","seat":1,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":true},"dice":[2,1],"cube":1,"result":null},{"event":{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null},{"event":{"kind":"roll","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":true},"dice":[2,1],"cube":1,"result":null},{"event":{"kind":"concede","seat":1,"dice":null,"steps":[],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null}],[{"event":{"kind":"roll","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":true},"dice":[2,1],"cube":1,"result":null},{"event":{"kind":"concede","seat":1,"dice":null,"steps":[],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null}]],"last_play":{"event":{"kind":"move","seat":1,"dice":null,"steps":[[13,2,false],[6,1,false]],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null}},"taps":[],"newcomers":[0,1],"finals_owed":[],"board_owed":false,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":null,"ping_at":null,"seed_channel_id":null,"redraw_at":null,"rating_changes":[[1500.0,1510.0],[1500.0,1490.0]],"time_used":null}',1767225600.0,1767225600.0,1767225600.0,'resigned',0,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":null,"spent":0.0},"alarm":0,"acted_at":[1767225600.0,1767225600.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',NULL,NULL,NULL);
INSERT INTO "matches" VALUES(2,1456074443980800017,1456074443980800020,3,1,'Ann','Bob','{"length":5,"rated":true,"unrated_because":null,"pace":"daily","thread":false,"forfeits":false,"occasion":null,"level":null}','5d58fb196572af724e42713cba16c3765a4fbd7d629f91c2e23e72870a91d2d4',1456089543475200003,'{"state":{"rules":{"length":5,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[3,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":1,"rolls":1,"moved":[],"results":[],"offer":null,"offered":[],"over":false,"winner":null}',1,'{"message_id":1456089543475200004,"revision":5,"story":{"unseen":[[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}],[{"event":{"kind":"open","seat":0,"dice":[3,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[3,1],"cube":1,"result":null}]],"last_play":null},"taps":[[[8,3,false]]],"newcomers":[],"finals_owed":[],"board_owed":false,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":null,"ping_at":null,"seed_channel_id":null,"redraw_at":null,"rating_changes":[],"time_used":null}',1767229200.0,1767229200.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":1767229200.0,"spent":0.0},"alarm":0,"acted_at":[1767229200.0,0.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',NULL,3,1767920400.0);
INSERT INTO "matches" VALUES(3,1456074443980800017,1456089543475200026,3,1,'Ann','Bob','{"length":1,"rated":true,"unrated_because":null,"pace":"daily","thread":true,"forfeits":true,"occasion":{"title":"Cup, final","link":"https://discord.com/channels/1456074443980800017/1456074443980800020/1456089543475200011","deadline":1768438800.0},"level":null}','fb7e3e0074280b86d59dfeb610bbaa5f21e4cd3452f0b45a0e557c21fdca054e',1456089543475200028,'{"state":{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[2,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":1,"rolls":1,"moved":[],"results":[],"offer":null,"offered":[],"over":false,"winner":null}',1,'{"message_id":1456089543475200029,"revision":5,"story":{"unseen":[[{"event":{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null}],[{"event":{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null}]],"last_play":null},"taps":[],"newcomers":[],"finals_owed":[],"board_owed":false,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":null,"ping_at":null,"seed_channel_id":null,"redraw_at":null,"rating_changes":[],"time_used":null}',1767229200.0,1767229200.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":1767229200.0,"spent":0.0},"alarm":0,"acted_at":[0.0,0.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',1456074443980800020,3,1767920400.0);
INSERT INTO "matches" VALUES(4,1456074443980800017,1456089543475200035,3,1,'Ann','Bob','{"length":1,"rated":true,"unrated_because":null,"pace":"daily","thread":true,"forfeits":true,"occasion":{"title":"League, season 1, division 1","link":"https://discord.com/channels/1456074443980800017/1456074443980800020/1456089543475200033","deadline":1768438800.0},"level":null}','e7a1d258409bd69c1bc8febd614239058c9cece516d01a8b106335a3c70bc52d',1456089543475200037,'{"state":{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false},"position":{"points":[0,-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0]},"turn":0,"dice":[2,1],"cube":{"value":1,"owner":null},"doubled":false,"score":[0,0],"crawford":false,"result":null},"game":1,"version":1,"rolls":1,"moved":[],"results":[],"offer":null,"offered":[],"over":false,"winner":null}',1,'{"message_id":1456089543475200038,"revision":5,"story":{"unseen":[[{"event":{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null}],[{"event":{"kind":"open","seat":0,"dice":[2,1],"steps":[],"win":null,"position":null,"automatic":false},"dice":[2,1],"cube":1,"result":null}]],"last_play":null},"taps":[],"newcomers":[],"finals_owed":[],"board_owed":false,"offer_owed":false,"rulings_owed":[],"refusal_owed":false,"offered_in_game":0,"hints":[0,0],"ping":null,"ping_at":null,"seed_channel_id":null,"redraw_at":null,"rating_changes":[],"time_used":null}',1767229200.0,1767229200.0,NULL,NULL,NULL,'{"clock":{"turn":86400.0,"banks":[604800.0,604800.0],"used":[0.0,0.0],"seat":0,"since":1767229200.0,"spent":0.0},"alarm":0,"acted_at":[0.0,0.0],"unready":[],"ready_at":[null,null],"waiting_since":null,"stranded":false}',1456074443980800020,3,1767920400.0);
CREATE TABLE outages (
	id INTEGER NOT NULL, 
	shard_count INTEGER NOT NULL, 
	shard_id INTEGER NOT NULL, 
	began_at DOUBLE NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "outages" VALUES(1,1,0,1767225600.0,1767229200.0);
CREATE TABLE players (
	id INTEGER NOT NULL, 
	user_id BIGINT, 
	preferences TEXT NOT NULL, vacations TEXT DEFAULT '[]' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (user_id)
);
INSERT INTO "players" VALUES(1,1456074443980800022,'{"auto":true,"confirm":true,"text_board":false,"theme":"night","home_left":false,"pings":true,"reminders":"channel","tutor":false}','[]');
INSERT INTO "players" VALUES(2,1456074443980800023,'{"auto":true,"confirm":true,"text_board":false,"theme":"classic","home_left":false,"pings":true,"reminders":"channel","tutor":false}','[[1767225600.0, 1767398400.0]]');
INSERT INTO "players" VALUES(3,1456074443980800021,'{}','[]');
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
INSERT INTO "reports" VALUES(1,1456074443980800017,1,NULL,NULL,NULL,'{"format":1,"depth":"deep","length":1,"players":[{"checker":{"lost":0.1932256817817688,"decisions":1},"cube":{"lost":0.0,"decisions":0},"luck":-0.027676276365915936,"rolls":2},{"checker":{"lost":0.053869426250457764,"decisions":1},"cube":{"lost":0.0,"decisions":0},"luck":0.00633084774017334,"rolls":1}],"chances":[0.5,0.4564,0.4775],"game_starts":[0],"mistakes":[{"game":1,"seat":0,"loss":0.1932256817817688,"made":{"kind":"move","steps":[[6,3,false],[3,1,false]]},"best":{"kind":"move","steps":[[8,3,false],[6,1,false]]},"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false},"position":"4HPwATDgc/ABMA","turn":0,"dice":[3,1],"cube":[1,null],"doubled":false,"score":[0,0],"crawford":false},{"game":1,"seat":1,"loss":0.053869426250457764,"made":{"kind":"move","steps":[[13,2,false],[6,1,false]]},"best":{"kind":"move","steps":[[24,1,true],[13,2,false]]},"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false},"position":"wnPwATDgc/ABMA","turn":1,"dice":[2,1],"cube":[1,null],"doubled":false,"score":[0,0],"crawford":false}]}');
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
INSERT INTO "results" VALUES(1,1456074443980800017,1,0,3,1,1767225600.0,1,1,1,0,0,0,1500.0,1510.0,1.93225681781768798828e-01,1);
INSERT INTO "results" VALUES(2,1456074443980800017,1,1,1,3,1767225600.0,1,1,0,0,0,0,1500.0,1490.0,5.38694262504577636718e-02,1);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	left_at DOUBLE, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800017,'{"channels":[],"threads":false,"length":5,"pace":"daily","director_role":null}',NULL);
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
INSERT INTO "standings" VALUES(1456074443980800017,3,'rating',998490.0,'Ann',1510.0,1,0,1,1767225600.0,96.6128408908844);
INSERT INTO "standings" VALUES(1456074443980800017,3,'pr',1.00009661284089088441e+06,'Ann',-96.6128408908844,1,0,1,1767225600.0,96.6128408908844);
INSERT INTO "standings" VALUES(1456074443980800017,3,'2026-01',999990.0,'Ann',10.0,1,0,1,1767225600.0,96.6128408908844);
INSERT INTO "standings" VALUES(1456074443980800017,1,'rating',998510.0,'Bob',1490.0,0,1,1,1767225600.0,2.69347131252288818359e+01);
INSERT INTO "standings" VALUES(1456074443980800017,1,'pr',1.00002693471312522884e+06,'Bob',-2.69347131252288818359e+01,0,1,1,1767225600.0,2.69347131252288818359e+01);
INSERT INTO "standings" VALUES(1456074443980800017,1,'2026-01',1000010.0,'Bob',-10.0,0,1,1,1767225600.0,2.69347131252288818359e+01);
CREATE TABLE tournament_entries (
	tournament_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (tournament_id, player_id), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tournament_entries" VALUES(1,3,1,'Ann');
INSERT INTO "tournament_entries" VALUES(1,1,2,'Bob');
INSERT INTO "tournament_entries" VALUES(2,3,1,'Ann');
INSERT INTO "tournament_entries" VALUES(2,1,2,'Bob');
CREATE TABLE tournament_matches (
	match_id INTEGER NOT NULL, 
	tournament_id INTEGER NOT NULL, 
	PRIMARY KEY (match_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "tournament_matches" VALUES(3,1);
INSERT INTO "tournament_matches" VALUES(4,2);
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
INSERT INTO "tournaments" VALUES(1,1456074443980800017,'Cup','cup','running','{"length":1,"pace":"daily","rated":true,"limit":128,"round_seconds":null}','{"format":"knockout","size":2,"pairings":[{"round":1,"slot":0,"seeds":[1,2],"done":false,"winner":null,"match_id":3,"seen":[],"absent":[]}],"withdrawn":[]}','{"starts_at":null,"round_began_at":1767229200.0,"round_seconds":1209600.0,"deadline":1768438800.0,"next_batch_at":1767229215.0}','{"channel_id":1456074443980800020,"message_id":1456089543475200011,"owed":[]}',NULL,NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES(2,1456074443980800017,'League, season 1, division 1','league, season 1, division 1','running','{"length":1,"pace":"daily","rated":true,"limit":16,"round_seconds":1209600.0}','{"format":"round-robin","size":2,"pairings":[{"round":1,"slot":0,"seeds":[1,2],"done":false,"winner":null,"match_id":4,"seen":[],"absent":[]}],"withdrawn":[]}','{"starts_at":null,"round_began_at":1767229200.0,"round_seconds":1209600.0,"deadline":1768438800.0,"next_batch_at":1767229215.0}','{"channel_id":1456074443980800020,"message_id":1456089543475200033,"owed":[]}',NULL,NULL,1,1);
CREATE INDEX challenges_by_challenger ON challenges (challenger_id, made_at);
CREATE INDEX matches_by_player0 ON matches (player0, ended_at);
CREATE INDEX matches_by_player1 ON matches (player1, ended_at);
CREATE UNIQUE INDEX one_live_match_a_channel ON matches (channel_id) WHERE ended_at IS NULL;
CREATE INDEX matches_by_guild ON matches (guild_id, ended_at);
CREATE UNIQUE INDEX results_by_match ON results (match_id, seat);
CREATE INDEX results_by_guild ON results (guild_id, id);
CREATE INDEX results_by_player ON results (player_id, guild_id, id);
CREATE INDEX standings_in_order ON standings (guild_id, ranking, place_key, player_id, played_at);
CREATE INDEX jobs_by_due ON jobs (due);
CREATE INDEX leagues_by_guild ON leagues (guild_id);
CREATE INDEX league_members_by_player ON league_members (player_id);
CREATE INDEX tournaments_by_name ON tournaments (guild_id, folded_name);
CREATE INDEX tournaments_by_champion ON tournaments (champion_id, guild_id);
CREATE INDEX tournaments_by_season ON tournaments (league_id, season);
CREATE INDEX tournament_entries_by_player ON tournament_entries (player_id);
CREATE INDEX tournament_matches_by_tournament ON tournament_matches (tournament_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('challenges',3);
INSERT INTO "sqlite_sequence" VALUES('matches',4);
INSERT INTO "sqlite_sequence" VALUES('reports',1);
INSERT INTO "sqlite_sequence" VALUES('tournaments',2);
INSERT INTO "sqlite_sequence" VALUES('leagues',1);
COMMIT;
