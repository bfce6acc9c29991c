BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE class_topics (
	class_id INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	released_at DATETIME, 
	reading TEXT NOT NULL, 
	CONSTRAINT pk_class_topics PRIMARY KEY (class_id, topic), 
	CONSTRAINT fk_class_topics_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "class_topics" VALUES(1,'sums','2027-03-01 12:00:00.000000','Núñez, §2');
CREATE TABLE classes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	slug TEXT NOT NULL, 
	title TEXT NOT NULL, 
	timezone TEXT NOT NULL, 
	join_code TEXT NOT NULL, 
	simulated BOOLEAN NOT NULL, 
	CONSTRAINT uq_classes_join_code UNIQUE (join_code), 
	CONSTRAINT uq_classes_slug UNIQUE (slug)
);
INSERT INTO "classes" VALUES(1,'stats','stats','America/New_York','SG64XRAM',0);
CREATE TABLE corrections (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	by_id INTEGER, 
	by_name TEXT NOT NULL, 
	reverses_id INTEGER, 
	quiz_id INTEGER, 
	template TEXT, 
	draws TEXT, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_corrections_by_id FOREIGN KEY(by_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_corrections_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_corrections_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE SET NULL, 
	CONSTRAINT fk_corrections_reverses_id FOREIGN KEY(reverses_id) REFERENCES corrections (id), 
	CONSTRAINT uq_corrections_reverses_id UNIQUE (reverses_id)
);
INSERT INTO "corrections" VALUES(1,1,'full-credit','add in week-1','Unclear wording',1,'Teacher',NULL,1,'add',NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "corrections" VALUES(2,1,'reversal','correction 1','It was clear',1,'Teacher',1,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "corrections" VALUES(3,1,'override','add in week-1','Right method',1,'Teacher',NULL,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
CREATE TABLE drafts (
	task_id INTEGER NOT NULL, 
	texts JSON NOT NULL, 
	confidence INTEGER, 
	revision INTEGER NOT NULL, 
	saved_at DATETIME NOT NULL, 
	CONSTRAINT pk_drafts PRIMARY KEY (task_id), 
	CONSTRAINT fk_drafts_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES(14,'["2760"]',NULL,1,'2027-03-01 12:00:00.000000');
INSERT INTO "drafts" VALUES(15,'["121", "242"]',NULL,1,'2027-03-01 12:00:00.000000');
INSERT INTO "drafts" VALUES(16,'["2; 3; 7"]',NULL,1,'2027-03-01 12:00:00.000000');
INSERT INTO "drafts" VALUES(17,'["46"]',NULL,1,'2027-03-01 12:00:00.000000');
CREATE TABLE extensions (
	quiz_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	due DATETIME, 
	extra_minutes INTEGER NOT NULL, 
	CONSTRAINT pk_extensions PRIMARY KEY (quiz_id, person_id), 
	CONSTRAINT fk_extensions_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_extensions_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE
);
INSERT INTO "extensions" VALUES(1,3,'2027-03-09 12:00:00.000000',10);
CREATE TABLE faults (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	template TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	seed TEXT, 
	count INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT uq_faults_template_detail UNIQUE (template, detail)
);
INSERT INTO "faults" VALUES(1,'third','ZeroDivisionError: division by zero','7',1,'2027-03-01 12:00:00.000000');
CREATE TABLE flags (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	task_id INTEGER NOT NULL, 
	comment TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	resolved_at DATETIME, 
	CONSTRAINT fk_flags_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
	CONSTRAINT uq_flags_task_id UNIQUE (task_id)
);
INSERT INTO "flags" VALUES(1,1,'Is this right?','2027-03-01 12:00:00.000000',NULL);
CREATE TABLE grades (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	response_id INTEGER NOT NULL, 
	variant_id INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	score TEXT NOT NULL, 
	code TEXT NOT NULL, 
	message TEXT NOT NULL, 
	mistake TEXT, 
	correction_id INTEGER, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_grades_correction_id FOREIGN KEY(correction_id) REFERENCES corrections (id), 
	CONSTRAINT fk_grades_response_id FOREIGN KEY(response_id) REFERENCES responses (id) ON DELETE CASCADE, 
	CONSTRAINT fk_grades_variant_id FOREIGN KEY(variant_id) REFERENCES variants (id)
);
INSERT INTO "grades" VALUES(1,1,1,'incorrect','0','mistake','','multiplies',NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(2,2,1,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(3,3,5,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(4,4,6,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(5,5,7,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(6,6,8,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(7,7,9,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(8,8,10,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(9,9,11,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(10,10,12,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(11,11,13,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(12,12,15,'incorrect','0','mistake','','multiplies',NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(13,13,14,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(14,14,14,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(15,15,16,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(16,12,15,'correct','1','full-credit','This question was faulty.',NULL,1,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(17,12,15,'incorrect','0','mistake','','multiplies',2,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(18,12,15,'partial','1/3','override','','multiplies',3,'2027-03-01 12:00:00.000000');
CREATE TABLE links (
	token_hash TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	person_id INTEGER, 
	issuer_id INTEGER, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_links PRIMARY KEY (token_hash), 
	CONSTRAINT fk_links_issuer_id FOREIGN KEY(issuer_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_links_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('acaa34d7fa72b677029d696d3dc6c47fee6b2419a545562ff1f6f4b5d390c240','reset',3,1,'2027-03-03 12:00:00.000000');
CREATE TABLE members (
	class_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	role TEXT NOT NULL, 
	active BOOLEAN NOT NULL, 
	name TEXT NOT NULL, 
	login TEXT NOT NULL, 
	email TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	lms_id TEXT NOT NULL, 
	section TEXT NOT NULL, 
	extra_time_percent INTEGER NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (class_id, person_id), 
	CONSTRAINT fk_members_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES(1,1,'instructor',1,'Teacher','','','','','',0);
INSERT INTO "members" VALUES(1,2,'student',1,'Ana','','','','','',0);
INSERT INTO "members" VALUES(1,3,'student',1,'Ben','','','','','',0);
CREATE TABLE misreads (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	task_id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	code TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_misreads_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "misreads" VALUES(1,2,'1 +','syntax','2027-03-01 12:00:00.000000');
CREATE TABLE people (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	login TEXT, 
	name TEXT NOT NULL, 
	password_hash TEXT, 
	role TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT uq_people_login UNIQUE (login)
);
INSERT INTO "people" VALUES(1,'teacher','Teacher','','instructor','2027-03-01 12:00:00.000000');
INSERT INTO "people" VALUES(2,'ana','Ana','$argon2id$v=19$m=19456,t=2,p=1$ioFHRAqTL70dV4ksYGLAJg$NymyPJ7jtPEmI4lVxiH8TgGS88L0USNt/d2M1McJlTk','student','2027-03-01 12:00:00.000000');
INSERT INTO "people" VALUES(3,'ben','Ben','','student','2027-03-01 12:00:00.000000');
INSERT INTO "people" VALUES(4,NULL,'Guest',NULL,'guest','2027-03-01 12:00:00.000000');
CREATE TABLE quizzes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	"plan" JSON NOT NULL, 
	withholds BOOLEAN NOT NULL, opens_at DATETIME, closes_at DATETIME, 
	CONSTRAINT fk_quizzes_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_quizzes_class_id_slug UNIQUE (class_id, slug)
);
INSERT INTO "quizzes" VALUES(1,1,'week-1','{"id": "week-1", "title": "Week 1", "questions": [{"template": "add", "topic": null, "count": 1, "points": "1"}, {"template": "add-then-double", "topic": null, "count": 1, "points": "1"}, {"template": "divisors", "topic": null, "count": 1, "points": "1"}], "opens": null, "due": "2027-03-08T12:00:00Z", "minutes": 30, "attempts": 1, "keep": "best", "feedback": "hand-in", "solutions": "due", "mark_predictions": false, "withhold": false}',0,NULL,NULL);
CREATE TABLE responses (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	task_id INTEGER NOT NULL, 
	attempt INTEGER NOT NULL, 
	part INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	hints_seen INTEGER NOT NULL, 
	confidence INTEGER, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_responses_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
	CONSTRAINT uq_responses_task_id_attempt_part UNIQUE (task_id, attempt, part)
);
INSERT INTO "responses" VALUES(1,1,1,0,'1972',0,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(2,1,2,0,'97',1,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(3,5,1,0,'(4 + S)/22',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(4,6,1,0,'1/19',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(5,7,1,0,'It rises',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(6,8,1,0,'25',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(7,9,1,0,'[1.3, 8.7]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(8,10,1,0,'It keeps its width',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(9,11,1,0,'(-1.04, 2.608)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(10,12,1,0,'A ridge penalty $\lambda$, as $\lambda \to 0$',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(11,13,1,0,'Set C',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(12,14,1,0,'2760',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(13,15,1,0,'121',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(14,15,1,1,'242',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(15,16,1,0,'2; 3; 7',0,NULL,'2027-03-01 12:00:00.000000');
CREATE TABLE results (
	task_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	variant_id INTEGER NOT NULL, 
	template TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	quiz_id INTEGER, 
	sitting_id INTEGER, 
	at DATETIME NOT NULL, 
	tried BOOLEAN NOT NULL, 
	first_right BOOLEAN NOT NULL, 
	first_score DOUBLE NOT NULL, 
	unaided BOOLEAN NOT NULL, 
	mistake TEXT, 
	confidence INTEGER, 
	seconds DOUBLE, 
	tries INTEGER NOT NULL, 
	credit TEXT NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (task_id), 
	CONSTRAINT fk_results_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_results_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES(1,2,1,'add','sums','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,0,0.0,1,'multiplies',80,0.0,2,'1');
INSERT INTO "results" VALUES(5,3,5,'beta-mean-formula','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1');
INSERT INTO "results" VALUES(6,3,6,'beta-next-success','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1');
INSERT INTO "results" VALUES(7,3,7,'beta-stronger-prior','beta-update','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1');
INSERT INTO "results" VALUES(8,3,8,'calibration-which-bin','calibration','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1');
INSERT INTO "results" VALUES(9,3,9,'conformal-interval','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1');
INSERT INTO "results" VALUES(10,3,10,'gp-band-between-points','gaussian-process','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1');
INSERT INTO "results" VALUES(11,3,11,'leapfrog-one-step','leapfrog','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1');
INSERT INTO "results" VALUES(12,3,12,'ridge-map-meets-mle','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1');
INSERT INTO "results" VALUES(13,3,13,'ridge-prior-curves','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1');
INSERT INTO "results" VALUES(14,2,15,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',1,0,3.33333333333333314829e-01,1,'multiplies',NULL,NULL,1,'1/3');
INSERT INTO "results" VALUES(15,2,14,'add-then-double','sums','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1');
INSERT INTO "results" VALUES(16,2,16,'divisors','shares','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1');
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('a1dd4c069c4187bd99a96534dcb862a7522ea6dbda69de3d704ff2549b152242',4,'2027-08-28 12:00:00.000000');
CREATE TABLE sittings (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id INTEGER NOT NULL, 
	quiz_id INTEGER, 
	preview BOOLEAN NOT NULL, 
	marks_predictions BOOLEAN NOT NULL, 
	free_points TEXT NOT NULL, 
	possible TEXT NOT NULL, 
	minutes INTEGER, 
	due DATETIME, 
	started_at DATETIME NOT NULL, 
	deadline DATETIME, 
	handed_in_at DATETIME, reopened_to DATETIME, 
	CONSTRAINT fk_sittings_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sittings_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id)
);
INSERT INTO "sittings" VALUES(1,3,NULL,0,1,'0','2',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "sittings" VALUES(2,2,1,0,0,'0','3',30,'2027-03-08 12:00:00.000000','2027-03-01 12:00:00.000000','2027-03-01 12:30:00.000000','2027-03-01 12:00:00.000000',NULL);
INSERT INTO "sittings" VALUES(3,3,1,0,0,'0','3',30,'2027-03-08 12:00:00.000000','2027-03-01 12:00:00.000000','2027-03-01 12:40:00.000000',NULL,NULL);
CREATE TABLE snapshots (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	digest TEXT NOT NULL, 
	content TEXT NOT NULL, 
	CONSTRAINT uq_snapshots_digest UNIQUE (digest)
);
INSERT INTO "snapshots" VALUES(1,'e551c86556ba66f140d6dfad9a05b9c2dfd06473aff4fdec17d8346580758b4f','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 29 + 68?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"97","mistakes":[{"name":"multiplies","value":"1972","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 97.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(2,'6e1455ba54dfc022e916b7d5d7da7797e07c28924119ce2c7068753f80f91ef3','{"version":1,"title":"A third of a number","item":{"prompt":"What is a third of 669?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"223","rtol":"1/100","atol":"0","mistakes":[{"name":"multiplies","value":"2007","feedback":"Divide.","may_coincide":false}]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(3,'6cca7183f51ccdee32f4ad0e60cd398c0021bf8a0cfd7986970e296b1fc3d544','{"version":1,"title":"Odd or even?","item":{"prompt":"Will 31 + 84 be odd or even?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"odd","options":["odd","even","neither"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":{"outcome":"The sum came out as 115.","illustration":null,"settings":{}}}}');
INSERT INTO "snapshots" VALUES(4,'828e07ee712be1cd4a68a02bb6e04d2048469e4f14bbe7aed2efcb3730b9bfcf','{"version":1,"title":"Add, then double","item":{"prompt":"Take 97 and 77.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"174","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"348","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 174 and 348.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(5,'af7347680afd801629d4dc230429d0715274892bb028144a9b82caa830f7eb0d','{"version":1,"title":"The posterior mean as a formula","item":{"prompt":"You are estimating how often a chatbot answers support questions correctly. Each answer succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(4, 6)$. You will observe 12 answers.\n\nWrite the posterior mean of the rate in terms of $S$, the number of them that will succeed.","parts":[{"name":"answer","prompt":"","answer":{"kind":"expression","key":"(4 + S)/22","variables":{"S":["0","12"]},"mistakes":[{"name":"ignores-prior","value":"S/12","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"mode-for-mean","value":"(3 + S)/20","feedback":"That is where the posterior peaks. Its mean does not subtract 1 from each count.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With $S$ successes there are $12 - S$ failures.","Add each to its prior count, then take the mean."],"solution":"The posterior is $\\mathrm{Beta}(4 + S,\\; 18 - S)$. Its counts always add up to 22, so\n\n$$\\text{mean} = \\frac{4 + S}{22}$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(6,'73bbcd66b948b407535db9b95e4d392787f813ec5dc90d0a26e418997f8376c5','{"version":1,"title":"Chance that the next trial succeeds","item":{"prompt":"You are estimating how often a code model''s solutions pass their unit tests. Each solution succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(1, 7)$. Of 11 solutions, none succeeds.\n\nWhat is the probability that the next solution succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"1/19","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"0","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"mode-for-mean","value":"0","feedback":"That is the posterior''s peak. A prediction averages over every rate, so it uses the mean.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Treat the prior''s counts as earlier successes and failures.","The chance of a success is the posterior mean, and $\\mathrm{Beta}(p, q)$ has mean $p / (p + q)$."],"solution":"Add the successes, 0, to the first count and the failures, 11, to the second: the posterior is\n$\\mathrm{Beta}(1, 18)$. The chance of a success is its mean:\n\n$$\\frac{1 + 0}{1 + 7 + 11} \\approx 0.05263$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(7,'6b5b0a961e48af3eab4e44272b7f9b53a1fd8d3c494f4af10db145289b842524','{"version":1,"title":"A stronger prior, the same data","item":{"prompt":"You are estimating how often a model''s replies are valid JSON. Each request succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(2, 3)$. Of 10 requests, 1 succeeds.\n\nA colleague has the same data, but both of their prior counts are 10 times yours:\n$\\mathrm{Beta}(20, 30)$. On moving from your prior to theirs, what happens to the probability\nthat the next request succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It rises","options":["It stays the same","It rises","It falls"],"shuffle":true,"mistakes":[{"name":"prior-pulls-down","value":"It falls","feedback":"A prior pulls toward its own mean, from either side.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Compare the prior''s mean with the fraction of successes in the data."],"solution":"The estimate is a weighted average of the prior mean and the data''s fraction. Multiplying both counts\nleaves the prior mean where it is and gives it more weight. The prior mean, $\\frac{2}{5}$, is above the data''s fraction, $\\frac{1}{10}$.\n\n$$\\text{yours} = \\frac{2 + 1}{2 + 3 + 10} = 0.2$$\n\n$$\\text{theirs} = \\frac{20 + 1}{20 + 30 + 10} = 0.35$$","figure":null,"reveal":{"outcome":"It rises. The prior mean, $\\frac{2}{5}$, is above the data''s fraction, $\\frac{1}{10}$.","illustration":"beta-update-stronger","settings":{"factor":10,"a":2,"b":3,"n":10,"s":1}}}}');
INSERT INTO "snapshots" VALUES(8,'8f3d27eedfa948b6d1c78504c9d32a2ba432afba0b8537bf2cae22c5c0715698','{"version":1,"title":"The bin that holds a forecast","item":{"prompt":"A model forecasts the probability that an email is spam. For a reliability diagram, you divide the range 0 to 1 into 25 equal bins, numbered\nupward from 1. Each bin holds its left edge but not its right, except that the last holds both.\n\nWhich bin holds a forecast of $1$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"25","mistakes":[{"name":"bin-past-the-end","value":"26","feedback":"There is no such bin. Read what the last one holds.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["How wide is each bin?","Divide the forecast by the width to count the whole bins below it, then apply the rule for edges."],"solution":"Each bin is $1/25 = 0.04$ wide, and $1$ is $25$ times that.\nBin 25 runs from $0.96$ to $1$. It is the last bin, the only one that also holds its right edge.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(9,'d85bf627e7c78cd47a7e0cd617f3b1de62dae831d9dc00ba8386bd2a5188a812','{"version":1,"title":"An interval from a list of residuals","item":{"prompt":"A model predicts how many hours a training job will take. To calibrate it, you record its absolute residuals on 10 held-out jobs, which are exchangeable with new ones. You allow a miss rate of $\\alpha = 0.1$. The residuals are $1$, $3.4$, $2.6$, $3.6$, $0.5$, $3.7$, $1.8$, $3.1$, $1.5$, $2.2$.\n\nA split conformal interval is the prediction plus or minus the $k$-th smallest of these residuals, where $k$ is the lowest rank at which the interval covers a new case with probability at least $1 - \\alpha$. If no rank does, the interval runs from minus infinity to infinity.\n\nFor a new case the model predicts $5$. What is the interval?","parts":[{"name":"answer","prompt":"","answer":{"kind":"interval","low":"13/10","high":"87/10","rtol":"0","atol":"1/100","mistakes":[{"name":"omits-the-new-case","value":["7/5","43/5"],"feedback":"The new case takes a place in the ranking too, so there is one more place than there are residuals.","may_coincide":false},{"name":"full-width-for-half","value":["63/20","137/20"],"feedback":"An error can go either way, so the whole residual goes each side.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Sort the residuals, and work out which of them you need.","The rank is $k = \\lceil (n + 1)(1 - \\alpha) \\rceil$ for $n$ residuals, where the brackets round up."],"solution":"A new residual is equally likely to take any of 11 places among the 10 known ones, so rank $k$ covers it with probability $k / 11$. That must reach $0.9$, so round up:\n\n$$k = \\lceil 11 \\times 0.9 \\rceil = \\lceil 9.9 \\rceil = 10$$\n\nIn order, the residuals are $0.5$, $1$, $1.5$, $1.8$, $2.2$, $2.6$, $3.1$, $3.4$, $3.6$, $3.7$. Rank 10 is $3.7$, so the interval is\n\n$$5 \\pm 3.7 = [1.3,\\; 8.7]$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(10,'1827d4f560a470bc4d1bbdcf5140d56f54ba41af9c1e8c6185daa940ecef358d','{"version":1,"title":"The band between two observations","item":{"prompt":"You model the change in validation loss against the dropout rate $x$ with a Gaussian process of prior mean $0$ and kernel\n\n$$k(x, x'') = \\exp\\left(-\\frac{(x - x'')^2}{2\\ell^2}\\right)$$\n\nThe length-scale is $\\ell = 0.15$, and observations have normal noise of variance $0.08$. The figure shows your five observations, at $x = 0.1$, $0.3$, $0.5$, $0.7$ and\n$0.9$, and a band of two posterior standard deviations either side of the mean.\n\nNow multiply every observed response by $0.25$, keep everything else as it is, and fit again. What happens to the band at $x = 0.2$, midway between two\nobservations?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It keeps its width","options":["It narrows","It keeps its width","It widens"],"shuffle":true,"mistakes":[{"name":"everything-scales-the-band","value":"It narrows","feedback":"The band moves with the responses. Do they appear in the formula for its width?","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Recall what the formula for the posterior variance contains, and what it leaves out.","The data remove more of the prior''s variance when they are less noisy, and when the kernel ties them more closely to the new input."],"solution":"The band''s width is set by the curve''s posterior variance,\n\n$$s^2 = 1 - \\mathbf{k}^\\top (K + \\sigma^2 I)^{-1} \\mathbf{k}$$\n\nHere $K$ holds the kernel values among the observed inputs, $\\mathbf{k}$ those with the new input, and\n$\\sigma^2$ is the noise variance. The responses move the mean, but do not appear in the variance at all.\n\nFitting both ways gives $s \\approx 0.357$ at $x = 0.2$ before the change, and\n$s \\approx 0.357$ after it.","figure":{"title":"The fit before the change","x_label":"Input x","y_label":"Response","description":"A curve with a band passes near the responses -0.1, -0.3, 0.1, -0.9, 0.5.","x_range":null,"y_range":null,"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"Mean \u00b1 2 sd","x":[0.0,0.025,0.05,0.075,0.1,0.125,0.15,0.175,0.2,0.225,0.25,0.275,0.3,0.325,0.35,0.375,0.4,0.425,0.45,0.475,0.5,0.525,0.55,0.575,0.6,0.625,0.65,0.675,0.7,0.725,0.75,0.775,0.8,0.825,0.85,0.875,0.9,0.925,0.95,0.975,1.0],"low":[-1.20254,-1.00668,-0.822591,-0.6877,-0.649714,-0.719367,-0.839069,-0.944594,-1.00036,-0.995236,-0.937862,-0.85527,-0.785266,-0.749699,-0.734073,-0.71001,-0.661517,-0.591038,-0.518073,-0.476551,-0.505278,-0.62116,-0.79896,-0.991724,-1.15783,-1.27095,-1.32326,-1.32744,-1.31125,-1.29165,-1.25244,-1.16434,-1.011,-0.795532,-0.540698,-0.292292,-0.12231,-0.0929741,-0.194802,-0.378163,-0.601105],"high":[1.23468,1.00019,0.760879,0.554281,0.430395,0.404799,0.427308,0.443218,0.427679,0.380127,0.317974,0.273473,0.284598,0.367315,0.494999,0.621668,0.710006,0.740035,0.710876,0.641372,0.563355,0.496763,0.429989,0.339349,0.213697,0.0607305,-0.0941845,-0.210427,-0.241388,-0.162909,0.00339356,0.211021,0.417044,0.59228,0.725679,0.831875,0.957799,1.14901,1.38867,1.62871,1.83611]},{"mark":"line","label":"Mean \u00b1 2 sd","x":[0.0,0.025,0.05,0.075,0.1,0.125,0.15,0.175,0.2,0.225,0.25,0.275,0.3,0.325,0.35,0.375,0.4,0.425,0.45,0.475,0.5,0.525,0.55,0.575,0.6,0.625,0.65,0.675,0.7,0.725,0.75,0.775,0.8,0.825,0.85,0.875,0.9,0.925,0.95,0.975,1.0],"y":[0.0160686,-0.00324881,-0.0308562,-0.0667093,-0.10966,-0.157284,-0.205881,-0.250688,-0.286342,-0.307555,-0.309944,-0.290898,-0.250334,-0.191192,-0.119537,-0.0441709,0.0242448,0.0744984,0.0964014,0.0824105,0.029038,-0.0621984,-0.184486,-0.326187,-0.472065,-0.605108,-0.70872,-0.768934,-0.77632,-0.72728,-0.624524,-0.47666,-0.296977,-0.101626,0.0924903,0.269791,0.417745,0.528016,0.596933,0.625273,0.617502],"faint":false},{"mark":"points","label":"Observations","x":[0.1,0.3,0.5,0.7,0.9],"y":[-0.1,-0.3,0.1,-0.9,0.5],"highlight":false},{"mark":"rule","label":"","x":0.2,"y":null}]},"reveal":{"outcome":"It keeps its width. The responses move the mean, but do not appear in the variance at all.","illustration":"gaussian-process-change","settings":{"length_factor":{"fraction":"1"},"noise_factor":{"fraction":"1"},"response_factor":{"fraction":"1/4"},"x":[{"fraction":"1/10"},{"fraction":"3/10"},{"fraction":"1/2"},{"fraction":"7/10"},{"fraction":"9/10"}],"y":[{"fraction":"-1/10"},{"fraction":"-3/10"},{"fraction":"1/10"},{"fraction":"-9/10"},{"fraction":"1/2"}],"at":{"fraction":"1/5"},"length_scale":{"fraction":"3/20"},"noise_variance":{"fraction":"2/25"}}}}}');
INSERT INTO "snapshots" VALUES(11,'ae986ee03ecc08bbcb9c98c40cf9535069e2fab476bc9770b364eae4111e86d6','{"version":1,"title":"One leapfrog step","item":{"prompt":"Hamiltonian Monte Carlo samples $\\theta$, a weight in a reward model, by moving it as a particle of unit mass with momentum $r$. The potential energy is $U = \\theta^2/2$, and the total energy is $H = U + r^2/2$. The position changes at the rate $r$, and the momentum at the rate $-dU/d\\theta$. A leapfrog step is a half-step of the momentum, a full step of the position, then another half-step of the momentum.\n\nThe particle is at $\\theta = -2$ with $r = 2$. What is $(\\theta, r)$ after one leapfrog step of size\n$0.4$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"vector","keys":["-26/25","326/125"],"rtol":"1/100","atol":"0","mistakes":[{"name":"skips-last-half-step","value":["-26/25","12/5"],"feedback":"The momentum still needs its second half-step.","may_coincide":false},{"name":"euler-for-leapfrog","value":["-6/5","14/5"],"feedback":"That is a plain Euler step. Leapfrog uses the slope twice, at the old position and at the new.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The slope of $U$ is $\\theta$. A half-step takes half the step size, times the slope, from the momentum.","Move the position with the halfway momentum. Then use the new position for the second half-step."],"solution":"The slope of $U$ is $\\theta$, and half the step size is $0.2$. First the momentum takes a\nhalf-step:\n\n$$2 - 0.2 \\times (-2) = 2.4$$\n\nThe position takes a full step with that momentum:\n\n$$\\theta = -2 + 0.4 \\times 2.4 = -1.04$$\n\nThe second half-step uses the slope at the new position:\n\n$$r = 2.4 - 0.2 \\times (-1.04) = 2.608$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(12,'ac111910da71626ac8c99ba6af46d719afe2f35df711daa587406075ad8e22a9','{"version":1,"title":"When the MAP and the MLE agree","item":{"prompt":"You predict the change in a run''s validation loss, $y$, from the change in its log learning rate, $x$. The model is $y = bx$ plus independent normal noise, with no intercept. The noise variance is $\\sigma^2$, and the maximum likelihood estimate (MLE)\nof $b$ is 3. Write\n$\\mathcal{N}(m, v)$ for a normal distribution with mean $m$ and variance $v$.\n\nIn which of these cases does the maximum a posteriori (MAP) estimate equal the MLE, or approach it in\nthe limit?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["A ridge penalty $\\lambda$, as $\\lambda \\to 0$"],"options":["Prior $\\mathcal{N}(0, 2)$, as $\\sigma^2 \\to \\infty$","Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 = \\sigma^2 \\to \\infty$","A ridge penalty $\\lambda$, as $\\lambda \\to 0$","A uniform prior from 0 to 2","Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to 0$"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":["The MAP maximizes likelihood times prior. When does the prior fail to move the peak?","Under $\\mathcal{N}(0, \\tau^2)$ the MAP is the MLE times $\\sum x^2 / (\\sum x^2 + \\sigma^2 / \\tau^2)$."],"solution":"The two agree when the prior does not move the likelihood''s peak, or has no weight left.\n\n- A ridge penalty $\\lambda$, as $\\lambda \\to 0$: **yes**. Only the squared error is left.\n- Prior $\\mathcal{N}(0, 2)$, as $\\sigma^2 \\to \\infty$: **no**. The data lose all their weight, and the MAP goes to 0.\n- Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to 0$: **no**. The penalty grows without limit, and the MAP goes to 0.\n- Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 = \\sigma^2 \\to \\infty$: **no**. The penalty $\\sigma^2 / \\tau^2$ stays at 1.\n- A uniform prior from 0 to 2: **no**. The MAP stops at the edge of the range, short of the MLE.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(13,'f3c171f4a84a33d2315e71fb0e2441d7f446b42a97e86d1f01fcdc52469f17d3','{"version":1,"title":"Which prior drew these curves?","item":{"prompt":"Before fitting $f(x) = b_0 + b_1 x + b_2 x^2$, you look at what your prior expects. It makes the coefficients\nindependent and normal, each with mean 0 and variance $\\tau^2$.\n\nThe figure shows three sets of simulated curves. In some order, they come from $\\tau^2 = 4$,\n$36$ and $324$. Which set comes from $\\tau^2 = 36$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"Set C","options":["Set A","Set B","Set C"],"shuffle":false,"mistakes":[]},"weight":"1","carried":null}],"hints":["What does multiplying every coefficient by 3 do to a curve?","At $x = 0$ a curve''s height is $b_0$, whose standard deviation is $\\tau$. Compare the sets there."],"solution":"A prior on coefficients is a prior on functions: scaling every coefficient scales the whole curve. At\n$x = 0$ the height is $b_0$, so for $\\tau^2 = 36$ the curves should be spread about 0\nwith a standard deviation of $\\tau = 6$. That is Set C.\n\nFrom the narrowest to the widest, the sets are Set A ($\\tau^2 = 4$), Set C ($36$) and\nSet B ($324$).","figure":{"title":"Curves from three priors","x_label":"x","y_label":"f(x)","description":"Set A runs between -6.20 and 4.60. Set B runs between -70.20 and 41.40. Set C runs between -18.60 and 13.80.","x_range":null,"y_range":null,"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Set A","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[-4.2,-3.806,-3.464,-3.174,-2.936,-2.75,-2.616,-2.534,-2.504,-2.526,-2.6,-2.726,-2.904,-3.134,-3.416,-3.75,-4.136,-4.574,-5.064,-5.606,-6.2,null,0.6,0.89,1.16,1.41,1.64,1.85,2.04,2.21,2.36,2.49,2.6,2.69,2.76,2.81,2.84,2.85,2.84,2.81,2.76,2.69,2.6,null,-1.0,-1.234,-1.416,-1.546,-1.624,-1.65,-1.624,-1.546,-1.416,-1.234,-1.0,-0.714,-0.376,0.014,0.456,0.95,1.496,2.094,2.744,3.446,4.2,null,4.6,4.15,3.72,3.31,2.92,2.55,2.2,1.87,1.56,1.27,1.0,0.75,0.52,0.31,0.12,-0.05,-0.2,-0.33,-0.44,-0.53,-0.6,null],"faint":false},{"mark":"line","label":"Set B","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[9.0,6.39,3.96,1.71,-0.36,-2.25,-3.96,-5.49,-6.84,-8.01,-9.0,-9.81,-10.44,-10.89,-11.16,-11.25,-11.16,-10.89,-10.44,-9.81,-9.0,null,-23.4,-21.294,-19.656,-18.486,-17.784,-17.55,-17.784,-18.486,-19.656,-21.294,-23.4,-25.974,-29.016,-32.526,-36.504,-40.95,-45.864,-51.246,-57.096,-63.414,-70.2,null,-9.0,-4.95,-1.08,2.61,6.12,9.45,12.6,15.57,18.36,20.97,23.4,25.65,27.72,29.61,31.32,32.85,34.2,35.37,36.36,37.17,37.8,null,23.4,19.854,16.776,14.166,12.024,10.35,9.144,8.406,8.136,8.334,9.0,10.134,11.736,13.806,16.344,19.35,22.824,26.766,31.176,36.054,41.4,null],"faint":false},{"mark":"line","label":"Set C","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[-7.8,-8.502,-9.048,-9.438,-9.672,-9.75,-9.672,-9.438,-9.048,-8.502,-7.8,-6.942,-5.928,-4.758,-3.432,-1.95,-0.312,1.482,3.432,5.538,7.8,null,-3.0,-2.298,-1.752,-1.362,-1.128,-1.05,-1.128,-1.362,-1.752,-2.298,-3.0,-3.858,-4.872,-6.042,-7.368,-8.85,-10.488,-12.282,-14.232,-16.338,-18.6,null,-3.0,-2.13,-1.32,-0.57,0.12,0.75,1.32,1.83,2.28,2.67,3.0,3.27,3.48,3.63,3.72,3.75,3.72,3.63,3.48,3.27,3.0,null,13.8,12.93,12.12,11.37,10.68,10.05,9.48,8.97,8.52,8.13,7.8,7.53,7.32,7.17,7.08,7.05,7.08,7.17,7.32,7.53,7.8,null],"faint":false}]},"reveal":null}}');
INSERT INTO "snapshots" VALUES(14,'1346a52e06115d41dc71563479af2a8b4053e803f7bb05b28f58a1d1fab9b908','{"version":1,"title":"Add, then double","item":{"prompt":"Take 46 and 75.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"121","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"242","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 121 and 242.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(15,'ef61980e05ddf5f010d0c6ef9538253bc8d94e92be7c4a2f4deeac79942e0483','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 46 + 60?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"106","mistakes":[{"name":"multiplies","value":"2760","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 106.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(16,'ef8ffde0252e16df27108af3614ab16ac03d7e0ec64c8889f86cc7ca545a1f8d','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 168?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2","3","7"],"options":["5","2","3","7"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(17,'8a6bb9888d6f0d7bc10186b7a9f3627767192be4025cc78ac2d676da44cb9304','{"version":1,"title":"Add, then double","item":{"prompt":"Take 15 and 96.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"111","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"222","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 111 and 222.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(18,'aae858e3220129f31d5efb95614602e350eab99f53d7983f34b7d645c91ebc4d','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 30 + 16?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"46","mistakes":[{"name":"multiplies","value":"480","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 46.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(19,'eeec1f2a6459c791b788f90ccdb08499aa4c75f76d211a2f74bb51112ff1fbdd','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 174?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2","3"],"options":["2","3","7","5"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
CREATE TABLE tasks (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id INTEGER NOT NULL, 
	variant_id INTEGER NOT NULL, 
	sitting_id INTEGER, 
	points TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	hints_seen INTEGER NOT NULL, 
	served_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	CONSTRAINT fk_tasks_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tasks_sitting_id FOREIGN KEY(sitting_id) REFERENCES sittings (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tasks_variant_id FOREIGN KEY(variant_id) REFERENCES variants (id)
);
INSERT INTO "tasks" VALUES(1,2,1,NULL,'1','',1,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(2,4,2,NULL,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(3,3,3,1,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(4,3,4,1,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(5,3,5,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(6,3,6,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(7,3,7,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(8,3,8,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(9,3,9,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(10,3,10,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(11,3,11,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(12,3,12,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(13,3,13,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(14,2,15,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(15,2,14,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(16,2,16,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(17,3,19,3,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(18,3,17,3,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(19,3,18,3,'1','',0,'2027-03-01 12:00:00.000000',NULL);
CREATE TABLE throttles (
	"key" TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	resets_at DATETIME NOT NULL, 
	CONSTRAINT pk_throttles PRIMARY KEY ("key")
);
INSERT INTO "throttles" VALUES('047c3c2491e4b45fb1342f0838406038',2,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('988a8fc9c4929a25f0d4090fdb9b416a',2,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('77d3c89f78b60851179e80fc95d1079c',1,'2027-03-01 12:10:00.000000');
INSERT INTO "throttles" VALUES('0c121258ce540da72199d22cf153fd85',1,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('d895542e5578e560b0c3386166885ad6',1,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('eea8a7d4971fbd5d09af84c5da1cb121',11,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('e301ec473bc85e78b5aba9c2090fed23',9,'2027-03-01 12:01:00.000000');
CREATE TABLE variants (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	digest TEXT NOT NULL, 
	template TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	draws TEXT NOT NULL, 
	snapshot_id INTEGER NOT NULL, 
	CONSTRAINT fk_variants_snapshot_id FOREIGN KEY(snapshot_id) REFERENCES snapshots (id), 
	CONSTRAINT uq_variants_digest UNIQUE (digest)
);
INSERT INTO "variants" VALUES(1,'8102660795502c5a2c271f389efd40d358cfcf31befe1796aa46a675bb90970a','add','sums','check','{"a":29,"b":68}',1);
INSERT INTO "variants" VALUES(2,'cfc1771adf723e334692818b49c454bbd5a26e3c6919ee805312ecfd0ccfd406','third','shares','check','{"n":669}',2);
INSERT INTO "variants" VALUES(3,'30115e26ac4c4e831b1d9381d6ca1d1c696ca712867487197268dd89789115aa','sum-parity','sums','predict','{"a":31,"b":84}',3);
INSERT INTO "variants" VALUES(4,'99e155018bd68b8280a380b133ff57829dafe091f605d6a139da1f64ff279b0d','add-then-double','sums','check','{"a":97,"b":77}',4);
INSERT INTO "variants" VALUES(5,'32f09bb8cd9981176a411c875ce0f2331a300d58a7e4b83b8f605848e3552c99','beta-mean-formula','beta-update','check','{"a":4,"b":6,"n":12,"story":["a chatbot answers support questions correctly","answer"]}',5);
INSERT INTO "variants" VALUES(6,'fbbca8ff94105e151a53f24e1162f7f6e15566e1c03693896fb67eea3b401af2','beta-next-success','beta-update','check','{"a":1,"b":7,"n":11,"s":0,"story":["a code model''s solutions pass their unit tests","solution"]}',6);
INSERT INTO "variants" VALUES(7,'951b1e0df06f2975a074de82df5581be52ec97f76e605cad24d88e702c21d7af','beta-stronger-prior','beta-update','predict','{"outcome":"It rises","a":2,"b":3,"n":10,"c":10,"s":1,"story":["a model''s replies are valid JSON","request"]}',7);
INSERT INTO "variants" VALUES(8,'bd4a911fbf1aee48f78da85ecde53624c3af80ddd768c995c94c0015a6d8c952','calibration-which-bin','calibration','check','{"bins":25,"place":"top","story":"an email is spam"}',8);
INSERT INTO "variants" VALUES(9,'f913ef25092378aed218cf1fb92fe0436292ea9b6f2f8309f0f37b82776b9616','conformal-interval','conformal','check','{"prediction":5,"n":10,"alpha":0.1,"tenths":[10,34,26,36,5,37,18,31,15,22],"story":["how many hours a training job will take","jobs"]}',9);
INSERT INTO "variants" VALUES(10,'1a81feded86828334bba259e41ede0e10ab82cd04ee3328cfe352c2a93e3b9b4','gp-band-between-points','gaussian-process','predict','{"outcome":"It keeps its width","change":["response_factor",{"fraction":"1/4"}],"responses":[-1,-3,1,-9,5],"left":{"fraction":"1/10"},"length_scale":{"fraction":"3/20"},"noise_variance":{"fraction":"2/25"},"story":"the change in validation loss against the dropout rate $x$"}',10);
INSERT INTO "variants" VALUES(11,'03e8335b1e507ff204ef704a5156b6869144ef0126f376986d77c5107f9551be','leapfrog-one-step','leapfrog','check','{"theta":-2,"momentum":2,"step":0.4,"story":"a weight in a reward model"}',11);
INSERT INTO "variants" VALUES(12,'2a4db92ede12e5f699039159bb16fcef513abe8a75b7e5da3ac8f63b4d414da4','ridge-map-meets-mle','ridge-map','check','{"mle":3,"variance":2,"count":1,"meets":["no-penalty"],"misses":["noisy","tight","both","excludes"],"story":["the change in a run''s validation loss","the change in its log learning rate"]}',12);
INSERT INTO "variants" VALUES(13,'8b2c9a376c74c7c2dd03aae13d2fd0f924daaff132691e7a46b3db28da27bc30','ridge-prior-curves','ridge-map','check','{"outcome":"Set C","smallest_sd":{"fraction":"2"},"degree":2,"rank":1,"others":["Set A","Set B"],"Set A, power 0":[-1.3,1.3,-0.5,0.5],"Set A, power 1":[-0.5,0.5,1.3,-1.3],"Set A, power 2":[-1.3,-0.5,1.3,0.5],"Set B, power 0":[-0.5,-1.3,1.3,0.5],"Set B, power 1":[-0.5,-1.3,1.3,0.5],"Set B, power 2":[0.5,-1.3,-0.5,1.3],"Set C, power 0":[-1.3,-0.5,0.5,1.3],"Set C, power 1":[1.3,-1.3,0.5,-0.5],"Set C, power 2":[1.3,-1.3,-0.5,0.5]}',13);
INSERT INTO "variants" VALUES(14,'608340ba9cc5862e1085db7c44f0951ce74c5e033ee473e1461b4e23228f6d40','add-then-double','sums','check','{"a":46,"b":75}',14);
INSERT INTO "variants" VALUES(15,'84b6ac71d929730f83eedd89169dba5dbe04d125a9db31f2808b5622d352073e','add','sums','check','{"a":46,"b":60}',15);
INSERT INTO "variants" VALUES(16,'a6656e936769340cf5a86a31d1ed326b44604e4052aaa61dc9585f0308c7cd6a','divisors','shares','check','{"half":84}',16);
INSERT INTO "variants" VALUES(17,'30e6a5c0f7702450f368cf34761580eb0c90cf88450c67019bd0128bf666279a','add-then-double','sums','check','{"a":15,"b":96}',17);
INSERT INTO "variants" VALUES(18,'4a08ff0d303d6a7aaa420b24ef981257d076a72ac76ae3d359343b1b97d3f1cb','divisors','shares','check','{"half":87}',19);
INSERT INTO "variants" VALUES(19,'d92f082597c955d2b41b5a8de7a712688bb25c69762e12df3d25bffa8b3d67d2','add','sums','check','{"a":30,"b":16}',18);
CREATE INDEX ix_links_person_id ON links (person_id);
CREATE INDEX ix_members_person_id ON members (person_id);
CREATE INDEX ix_sessions_person_id ON sessions (person_id);
CREATE INDEX ix_variants_template ON variants (template);
CREATE INDEX ix_corrections_quiz_id ON corrections (quiz_id);
CREATE INDEX ix_sittings_deadline ON sittings (deadline) WHERE handed_in_at IS NULL;
CREATE INDEX ix_sittings_person_id ON sittings (person_id);
CREATE INDEX ix_sittings_quiz_id ON sittings (quiz_id);
CREATE INDEX ix_tasks_person_id_id ON tasks (person_id, id);
CREATE INDEX ix_tasks_sitting_id ON tasks (sitting_id);
CREATE INDEX ix_tasks_variant_id ON tasks (variant_id);
CREATE INDEX ix_misreads_task_id ON misreads (task_id);
CREATE INDEX ix_results_by_student ON results (person_id, template, topic, kind, quiz_id, sitting_id, at, tried, unaided, first_right, first_score, mistake, confidence, seconds);
CREATE INDEX ix_results_sitting_id ON results (sitting_id);
CREATE INDEX ix_grades_correction_id ON grades (correction_id);
CREATE INDEX ix_grades_response_id ON grades (response_id);
CREATE INDEX ix_quizzes_withholds_closes_at ON quizzes (withholds, closes_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('people',4);
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('faults',1);
INSERT INTO "sqlite_sequence" VALUES('snapshots',19);
INSERT INTO "sqlite_sequence" VALUES('variants',19);
INSERT INTO "sqlite_sequence" VALUES('tasks',19);
INSERT INTO "sqlite_sequence" VALUES('responses',15);
INSERT INTO "sqlite_sequence" VALUES('grades',18);
INSERT INTO "sqlite_sequence" VALUES('flags',1);
INSERT INTO "sqlite_sequence" VALUES('misreads',1);
INSERT INTO "sqlite_sequence" VALUES('sittings',3);
INSERT INTO "sqlite_sequence" VALUES('quizzes',1);
INSERT INTO "sqlite_sequence" VALUES('corrections',3);
COMMIT;
