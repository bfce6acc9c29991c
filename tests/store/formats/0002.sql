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
	simulated BOOLEAN NOT NULL, archived_at DATETIME, 
	CONSTRAINT uq_classes_join_code UNIQUE (join_code), 
	CONSTRAINT uq_classes_slug UNIQUE (slug)
);
INSERT INTO "classes" VALUES(1,'stats','stats','America/New_York','23F5SCEC',0,NULL);
INSERT INTO "classes" VALUES(2,'last-year','last-year','UTC','FYNVMH77',0,'2027-03-01 12:00:00.000000');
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
INSERT INTO "corrections" VALUES(4,1,'full-credit','add','Cut short',NULL,'Teacher',NULL,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
CREATE TABLE drafts (
	task_id INTEGER NOT NULL, 
	texts JSON NOT NULL, 
	confidence INTEGER, 
	revision INTEGER NOT NULL, 
	saved_at DATETIME NOT NULL, 
	CONSTRAINT pk_drafts PRIMARY KEY (task_id), 
	CONSTRAINT fk_drafts_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES(14,'["1104"]',NULL,1,'2027-03-01 12:00:00.000000');
INSERT INTO "drafts" VALUES(15,'["127", "254"]',NULL,1,'2027-03-01 12:00:00.000000');
INSERT INTO "drafts" VALUES(16,'["5; 2"]',NULL,1,'2027-03-01 12:00:00.000000');
INSERT INTO "drafts" VALUES(17,'["102"]',NULL,1,'2027-03-01 12:00:00.000000');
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
CREATE TABLE "flags" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	task_id INTEGER NOT NULL, 
	comment TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	resolved_at DATETIME, 
	resolver_id INTEGER, 
	CONSTRAINT fk_flags_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
	CONSTRAINT uq_flags_task_id UNIQUE (task_id), 
	CONSTRAINT fk_flags_resolver_id FOREIGN KEY(resolver_id) REFERENCES people (id) ON DELETE SET NULL
);
INSERT INTO "flags" VALUES(1,1,'Is this right?','2027-03-01 12:00:00.000000',NULL,NULL);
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
	at DATETIME NOT NULL, text TEXT, staged_by INTEGER, 
	CONSTRAINT fk_grades_correction_id FOREIGN KEY(correction_id) REFERENCES corrections (id), 
	CONSTRAINT fk_grades_response_id FOREIGN KEY(response_id) REFERENCES responses (id) ON DELETE CASCADE, 
	CONSTRAINT fk_grades_variant_id FOREIGN KEY(variant_id) REFERENCES variants (id)
);
INSERT INTO "grades" VALUES(1,1,1,'incorrect','0','mistake','','multiplies',NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(2,2,1,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(3,3,5,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(4,4,6,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(5,5,7,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(6,6,8,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(7,7,9,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(8,8,10,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(9,9,11,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(10,10,12,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(11,11,13,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(12,12,15,'incorrect','0','mistake','','multiplies',NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(13,13,14,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(14,14,14,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(15,15,16,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(16,12,15,'correct','1','full-credit','This question was faulty.',NULL,1,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(17,12,15,'incorrect','0','mistake','','multiplies',2,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(18,12,15,'partial','1/3','override','','multiplies',3,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(19,12,15,'correct','1','full-credit','This question was faulty.',NULL,4,'2027-03-01 12:00:00.000000',NULL,4);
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
INSERT INTO "links" VALUES('b0945a85911be463c5f07f5286ab00b66c61a2c0681a166d35cfa2560545640f','reset',3,1,'2027-03-03 12:00:00.000000');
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
INSERT INTO "members" VALUES(2,1,'instructor',1,'Teacher','','','','','',0);
CREATE TABLE misreads (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	task_id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	code TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_misreads_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "misreads" VALUES(1,2,'1 +','syntax','2027-03-01 12:00:00.000000');
CREATE TABLE pending (
	correction_id INTEGER NOT NULL, 
	until DATETIME, 
	CONSTRAINT pk_pending PRIMARY KEY (correction_id), 
	CONSTRAINT fk_pending_correction_id FOREIGN KEY(correction_id) REFERENCES corrections (id) ON DELETE CASCADE
);
INSERT INTO "pending" VALUES(4,'2027-03-01 12:00:45.000000');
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
INSERT INTO "people" VALUES(2,'ana','Ana','$argon2id$v=19$m=19456,t=2,p=1$lHGmz51DaZ7MCUP+29pdqQ$QGk1895Zz14Fi5QTTwWL2UeA4neN7gIRVP3WSrwfiNg','student','2027-03-01 12:00:00.000000');
INSERT INTO "people" VALUES(3,'ben','Ben','','student','2027-03-01 12:00:00.000000');
INSERT INTO "people" VALUES(4,NULL,'Guest',NULL,'guest','2027-03-01 12:00:00.000000');
INSERT INTO "people" VALUES(5,NULL,'Half Way',NULL,'student','2027-03-01 12:00:00.000000');
CREATE TABLE quizzes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	"plan" JSON NOT NULL, 
	withholds BOOLEAN NOT NULL, opens_at DATETIME, closes_at DATETIME, 
	CONSTRAINT fk_quizzes_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_quizzes_class_id_slug UNIQUE (class_id, slug)
);
INSERT INTO "quizzes" VALUES(1,1,'week-1','{"id": "week-1", "title": "Week 1", "questions": [{"template": "add", "topic": null, "count": 1, "points": "1"}, {"template": "add-then-double", "topic": null, "count": 1, "points": "1"}, {"template": "divisors", "topic": null, "count": 1, "points": "1"}], "opens": null, "due": "2027-03-08T12:00:00Z", "minutes": 30, "attempts": 1, "keep": "best", "feedback": "hand-in", "solutions": "due", "mark_predictions": false, "withhold": false}',0,NULL,'2027-03-09 12:10:00.000000');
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
INSERT INTO "responses" VALUES(1,1,1,0,'1548',0,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(2,1,2,0,'79',1,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(3,5,1,0,'(5 + S)/19',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(4,6,1,0,'0.85',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(5,7,1,0,'It rises',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(6,8,1,0,'6',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(7,9,1,0,'[2.5, 9.5]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(8,10,1,0,'It narrows',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(9,11,1,0,'(-0.5, -1.25)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(10,12,1,0,'A uniform prior from 0 to 8',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(11,13,1,0,'Set A',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(12,14,1,0,'1104',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(13,15,1,0,'127',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(14,15,1,1,'254',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(15,16,1,0,'5; 2',0,NULL,'2027-03-01 12:00:00.000000');
CREATE TABLE "results" (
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
	staged_by INTEGER DEFAULT '0' NOT NULL, 
	replaced_by INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (task_id, staged_by), 
	CONSTRAINT fk_results_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_results_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES(1,2,1,'add','sums','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,0,0.0,1,'multiplies',80,0.0,2,'1',0,0);
INSERT INTO "results" VALUES(5,3,5,'beta-mean-formula','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(6,3,6,'beta-next-success','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(7,3,7,'beta-stronger-prior','beta-update','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(8,3,8,'calibration-which-bin','calibration','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(9,3,9,'conformal-interval','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(10,3,10,'gp-band-between-points','gaussian-process','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(11,3,11,'leapfrog-one-step','leapfrog','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(12,3,12,'ridge-map-meets-mle','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(13,3,13,'ridge-prior-curves','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(14,2,15,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',1,0,3.33333333333333314829e-01,1,'multiplies',NULL,NULL,1,'1/3',0,4);
INSERT INTO "results" VALUES(14,2,15,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',0,1,1.0,1,NULL,NULL,NULL,1,'1',4,0);
INSERT INTO "results" VALUES(15,2,14,'add-then-double','sums','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
INSERT INTO "results" VALUES(16,2,16,'divisors','shares','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('b0cc5233612d69f38d9adac14a4349a53af6756841eb547481b01ac09551d068',4,'2027-08-28 12:00:00.000000');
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
INSERT INTO "sittings" VALUES(3,3,1,0,0,'0','3',30,'2027-03-09 12:00:00.000000','2027-03-01 12:00:00.000000','2027-03-01 12:40:00.000000',NULL,NULL);
CREATE TABLE snapshots (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	digest TEXT NOT NULL, 
	content TEXT NOT NULL, 
	CONSTRAINT uq_snapshots_digest UNIQUE (digest)
);
INSERT INTO "snapshots" VALUES(1,'77a8de92d77653f41c63641af65b048aee35001aa58176dd2ee22b1da26e0274','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 36 + 43?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"79","mistakes":[{"name":"multiplies","value":"1548","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 79.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(2,'a3fb3a7d4d80c5954f2e3fe923778a14d87641b8d96ca9602810221940fffcea','{"version":1,"title":"A third of a number","item":{"prompt":"What is a third of 364?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"364/3","rtol":"1/100","atol":"0","mistakes":[{"name":"multiplies","value":"1092","feedback":"Divide.","may_coincide":false}]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(3,'0fd124e3283438bede6c1da49599fad269ffe8910a415ac7fe512fda3c7f34ac','{"version":1,"title":"Odd or even?","item":{"prompt":"Will 56 + 89 be odd or even?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"odd","options":["even","odd","neither"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":{"outcome":"The sum came out as 145.","illustration":null,"settings":{}}}}');
INSERT INTO "snapshots" VALUES(4,'801bd9f5e0b4c58c9b8a26c3eee311d18952b43a5df18de29901d11ca45a3799','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 25 + 97?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"122","mistakes":[{"name":"multiplies","value":"2425","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 122.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(5,'4f2b71d6b2b73c93a70290ba839bfb41f03b9c9de16ea1c847add3cbf5d8ece5','{"version":1,"title":"The posterior mean as a formula","item":{"prompt":"You are estimating how often a chatbot answers support questions correctly. Each answer succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(5, 6)$. You will observe 8 answers.\n\nWrite the posterior mean of the rate in terms of $S$, the number of them that will succeed.","parts":[{"name":"answer","prompt":"","answer":{"kind":"expression","key":"(5 + S)/19","variables":{"S":["0","8"]},"mistakes":[{"name":"ignores-prior","value":"S/8","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"mode-for-mean","value":"(4 + S)/17","feedback":"That is where the posterior peaks. Its mean does not subtract 1 from each count.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With $S$ successes there are $8 - S$ failures.","Add each to its prior count, then take the mean."],"solution":"The posterior is $\\mathrm{Beta}(5 + S,\\; 14 - S)$. Its counts always add up to 19, so\n\n$$\\text{mean} = \\frac{5 + S}{19}$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(6,'c2ab5245e48653eafbe3193b22841d414ab4dba8e3fb586e4eee5ba9a42ccf98','{"version":1,"title":"Chance that the next trial succeeds","item":{"prompt":"You are estimating how often a training job finishes without diverging. Each run succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(3, 1)$. Of 16 runs, 14 succeed.\n\nWhat is the probability that the next run succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"17/20","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"7/8","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"ignores-data","value":"3/4","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false},{"name":"mode-for-mean","value":"8/9","feedback":"That is the posterior''s peak. A prediction averages over every rate, so it uses the mean.","may_coincide":false},{"name":"trials-for-failures","value":"1/2","feedback":"The second count grows by the failures only, not by all the trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Treat the prior''s counts as earlier successes and failures.","The chance of a success is the posterior mean, and $\\mathrm{Beta}(p, q)$ has mean $p / (p + q)$."],"solution":"Add the successes, 14, to the first count and the failures, 2, to the second: the posterior is\n$\\mathrm{Beta}(17, 3)$. The chance of a success is its mean:\n\n$$\\frac{3 + 14}{3 + 1 + 16} = 0.85$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(7,'844bfb779aabdf3ff124f49e8f30cb1716a2faf18797d016905f347e7f64e0c2','{"version":1,"title":"A stronger prior, the same data","item":{"prompt":"You are estimating how often a training job finishes without diverging. Each run succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(3, 2)$. Of 12 runs, 5 succeed.\n\nA colleague has the same data, but both of their prior counts are 5 times yours:\n$\\mathrm{Beta}(15, 10)$. On moving from your prior to theirs, what happens to the probability\nthat the next run succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It rises","options":["It falls","It stays the same","It rises"],"shuffle":true,"mistakes":[{"name":"prior-pulls-down","value":"It falls","feedback":"A stronger prior pulls the estimate toward its own mean, which here is above the data''s fraction.","may_coincide":false},{"name":"ignores-prior-strength","value":"It stays the same","feedback":"The prior''s mean is the same, but it now counts for more trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Compare the prior''s mean with the fraction of successes in the data."],"solution":"Your estimate always lies somewhere from the data''s fraction to the prior mean. Larger prior counts act like\nmore earlier trials with the same mean, so they pull the estimate harder toward that mean. The prior mean, $\\frac{3}{5}$, is above the data''s fraction, $\\frac{5}{12}$.\n\n$$\\text{yours} = \\frac{3 + 5}{3 + 2 + 12} \\approx 0.4706$$\n\n$$\\text{theirs} = \\frac{15 + 5}{15 + 10 + 12} \\approx 0.5405$$","figure":null,"reveal":{"outcome":"It rises. The prior mean, $\\frac{3}{5}$, is above the data''s fraction, $\\frac{5}{12}$.","illustration":"beta-update-stronger","settings":{"factor":5,"a":3,"b":2,"n":12,"s":5}}}}');
INSERT INTO "snapshots" VALUES(8,'b611a8df05771d0ea56b213656d32f48254459562144bceff7dffbcd6c3f0988','{"version":1,"title":"The bin that holds a forecast","item":{"prompt":"A model forecasts the probability that its answer to a question is correct. For a reliability diagram, you divide the range 0 to 1 into 25 equal bins, numbered\nupward from 1. Each bin holds its left edge but not its right, except that the last holds both.\n\nWhich bin holds a forecast of $0.2$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"6","mistakes":[{"name":"closes-bins-on-right","value":"5","feedback":"Check two things: a forecast on an edge belongs to the bin on its right, and the first bin is number 1.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["How wide is each bin?","Divide the forecast by the width to count the whole bins below it, then apply the rule for edges."],"solution":"Each bin is $1/25 = 0.04$ wide, and $0.2$ is $5$ times that.\nBin 6 runs from $0.2$ to $0.24$. The forecast is on its left edge, which the bin holds.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(9,'851f57c5147e6f16206be47af542d67f063a3dd5f64d2d4b8ca65c42f740b164','{"version":1,"title":"An interval from a list of residuals","item":{"prompt":"A model predicts the score that a rater will give a reply. To calibrate it, you record its absolute residuals on 7 held-out replies, which are exchangeable with new ones. You allow a miss rate of $\\alpha = 0.2$. The residuals are $3.5$, $3.1$, $1$, $1.6$, $0.7$, $0.1$, $2.5$.\n\nA split conformal interval is the prediction plus or minus the $k$-th smallest of these residuals, where $k$ is the lowest rank at which the interval covers a new case with probability at least $1 - \\alpha$. If no rank does, the interval runs from minus infinity to infinity.\n\nFor a new case the model predicts $6$. What is the interval?","parts":[{"name":"answer","prompt":"","answer":{"kind":"interval","low":"5/2","high":"19/2","rtol":"0","atol":"1/100","mistakes":[{"name":"omits-the-new-case","value":["29/10","91/10"],"feedback":"The new case takes a place in the ranking too, so there is one more place than there are residuals.","may_coincide":false},{"name":"full-width-for-half","value":["17/4","31/4"],"feedback":"An error can go either way, so use the whole residual on each side.","may_coincide":false},{"name":"skips-sorting","value":["7/2","17/2"],"feedback":"Sort the residuals before you count up to rank $k$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Sort the residuals, and work out which of them you need.","The rank is $k = \\lceil (n + 1)(1 - \\alpha) \\rceil$ for $n$ residuals, where the brackets round up."],"solution":"A new residual is equally likely to take any of 8 places among the 7 known ones, so rank $k$ covers it with probability $k / 8$. That must reach $0.8$, so round up:\n\n$$k = \\lceil 8 \\times 0.8 \\rceil = \\lceil 6.4 \\rceil = 7$$\n\nIn order, the residuals are $0.1$, $0.7$, $1$, $1.6$, $2.5$, $3.1$, $3.5$. Rank 7 is $3.5$, so the interval is\n\n$$6 \\pm 3.5 = [2.5,\\; 9.5]$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(10,'5553520e4613701d339475a08dd36734572cca473618774ca537c6114e937cd8','{"version":1,"title":"The band between two observations","item":{"prompt":"You model the change in validation loss against the dropout rate $x$ with a Gaussian process of prior mean $0$ and kernel\n\n$$k(x, x'') = \\exp\\left(-\\frac{(x - x'')^2}{2\\ell^2}\\right)$$\n\nThe length-scale is $\\ell = 0.2$, and observations have normal noise of variance $0.06$. The figure shows your five observations, at $x = 0.1$, $0.3$, $0.5$, $0.7$ and\n$0.9$, and a band of two posterior standard deviations either side of the mean.\n\nNow multiply the length-scale by $4$, keep everything else as it is, and fit again. What happens to the band at $x = 0.2$, midway between two\nobservations?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It narrows","options":["It narrows","It widens","It keeps its width"],"shuffle":true,"mistakes":[{"name":"everything-scales-the-band","value":"It widens","feedback":"The length-scale is not the band''s width. It is how far along $x$ an observation tells you about the curve.","may_coincide":false},{"name":"ignores-length-scale","value":"It keeps its width","feedback":"This input lies away from the data, so it matters how far an observation''s influence reaches.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Recall what the formula for the posterior variance contains, and what it leaves out.","The data remove more of the prior''s variance when they are less noisy, and when the kernel ties them more closely to the new input."],"solution":"The band''s width is set by the curve''s posterior variance,\n\n$$s^2 = 1 - \\mathbf{k}^\\top (K + \\sigma^2 I)^{-1} \\mathbf{k}$$\n\nHere $K$ holds the kernel values among the observed inputs, $\\mathbf{k}$ those with the new input, and\n$\\sigma^2$ is the noise variance. With a longer length-scale, an observation says more about the curve some way off.\n\nFitting both ways gives $s \\approx 0.240$ at $x = 0.2$ before the change, and\n$s \\approx 0.158$ after it.","figure":{"title":"The fit before the change","x_label":"Input x","y_label":"Response","description":"A curve with a band passes near the responses 0.3, -0.3, -0.1, -0.9, -0.5.","x_range":null,"y_range":null,"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"Mean \u00b1 2 sd","x":[0.0,0.025,0.05,0.075,0.1,0.125,0.15,0.175,0.2,0.225,0.25,0.275,0.3,0.325,0.35,0.375,0.4,0.425,0.45,0.475,0.5,0.525,0.55,0.575,0.6,0.625,0.65,0.675,0.7,0.725,0.75,0.775,0.8,0.825,0.85,0.875,0.9,0.925,0.95,0.975,1.0],"low":[-0.487521,-0.361004,-0.267492,-0.219663,-0.226021,-0.28174,-0.366595,-0.456684,-0.534928,-0.593042,-0.629807,-0.648687,-0.655122,-0.653842,-0.647441,-0.63709,-0.624496,-0.613374,-0.609535,-0.619634,-0.64902,-0.699598,-0.768893,-0.850953,-0.938458,-1.02484,-1.10556,-1.17794,-1.23982,-1.28753,-1.31528,-1.31663,-1.28723,-1.2276,-1.14558,-1.05812,-0.989322,-0.959949,-0.975722,-1.02933,-1.10952],"high":[1.35419,1.17177,0.993023,0.833374,0.706338,0.614105,0.544986,0.484401,0.424494,0.365144,0.311305,0.269856,0.246387,0.242354,0.253885,0.273111,0.291077,0.30039,0.296591,0.278111,0.245138,0.198147,0.137233,0.0628106,-0.0228849,-0.114644,-0.20423,-0.281747,-0.338313,-0.368989,-0.374172,-0.358445,-0.327804,-0.286511,-0.234,-0.162278,-0.0569621,0.0930882,0.284794,0.50345,0.732192]},{"mark":"line","label":"Mean \u00b1 2 sd","x":[0.0,0.025,0.05,0.075,0.1,0.125,0.15,0.175,0.2,0.225,0.25,0.275,0.3,0.325,0.35,0.375,0.4,0.425,0.45,0.475,0.5,0.525,0.55,0.575,0.6,0.625,0.65,0.675,0.7,0.725,0.75,0.775,0.8,0.825,0.85,0.875,0.9,0.925,0.95,0.975,1.0],"y":[0.433336,0.405384,0.362765,0.306856,0.240158,0.166183,0.0891956,0.0138584,-0.0552169,-0.113949,-0.159251,-0.189416,-0.204368,-0.205744,-0.196778,-0.181989,-0.16671,-0.156492,-0.156472,-0.170761,-0.201941,-0.250725,-0.31583,-0.394071,-0.480671,-0.569744,-0.654893,-0.729846,-0.789067,-0.828261,-0.844728,-0.837537,-0.807515,-0.757053,-0.689791,-0.6102,-0.523142,-0.43343,-0.345464,-0.262938,-0.188665],"faint":false},{"mark":"points","label":"Observations","x":[0.1,0.3,0.5,0.7,0.9],"y":[0.3,-0.3,-0.1,-0.9,-0.5],"highlight":false},{"mark":"rule","label":"","x":0.2,"y":null}]},"reveal":{"outcome":"It narrows. With a longer length-scale, an observation says more about the curve some way off.","illustration":"gaussian-process-change","settings":{"length_factor":{"fraction":"4"},"noise_factor":{"fraction":"1"},"response_factor":{"fraction":"1"},"x":[{"fraction":"1/10"},{"fraction":"3/10"},{"fraction":"1/2"},{"fraction":"7/10"},{"fraction":"9/10"}],"y":[{"fraction":"3/10"},{"fraction":"-3/10"},{"fraction":"-1/10"},{"fraction":"-9/10"},{"fraction":"-1/2"}],"at":{"fraction":"1/5"},"length_scale":{"fraction":"1/5"},"noise_variance":{"fraction":"3/50"}}}}}');
INSERT INTO "snapshots" VALUES(11,'b7a048826b421b86b73d9a304b547093a63c9ced13725b4aa7c74e24932acc27','{"version":1,"title":"One leapfrog step","item":{"prompt":"Hamiltonian Monte Carlo samples $\\theta$, a model''s skill on a benchmark, by moving it as a particle of unit mass with momentum $r$. The potential energy is $U = \\theta^2/2$, and the total energy is $H = U + r^2/2$. The position changes at the rate $r$, and the momentum at the rate $-dU/d\\theta$. A leapfrog step is a half-step of the momentum, a full step of the position, then another half-step of the momentum.\n\nThe particle is at $\\theta = 1$ with $r = -1$. What is $(\\theta, r)$ after one leapfrog step of size\n$1$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"vector","keys":["-1/2","-5/4"],"rtol":"1/100","atol":"1/100","mistakes":[{"name":"skips-last-half-step","value":["-1/2","-3/2"],"feedback":"The momentum still needs its second half-step.","may_coincide":false},{"name":"euler-for-leapfrog","value":["0","-2"],"feedback":"That is a plain Euler step. Leapfrog uses the slope twice, at the old position and at the new.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The slope of $U$ is $\\theta$. A half-step takes half the step size, times the slope, from the momentum.","Move the position with the halfway momentum. Then use the new position for the second half-step."],"solution":"The slope of $U$ is $\\theta$, and half the step size is $0.5$. First the momentum takes a\nhalf-step:\n\n$$-1 - 0.5 \\times 1 = -1.5$$\n\nThe position takes a full step with that momentum:\n\n$$\\theta = 1 + 1 \\times (-1.5) = -0.5$$\n\nThe second half-step uses the slope at the new position:\n\n$$r = -1.5 - 0.5 \\times (-0.5) = -1.25$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(12,'b84a71615c9b8f1bf9dad6108fd3fe1050950dece42d77a26da70648da77622c','{"version":1,"title":"When the MAP and the MLE agree","item":{"prompt":"You predict a human rater''s centred score, $y$, from a reward model''s centred score, $x$. The model is $y = bx$ plus independent normal noise, with no intercept. The noise variance is $\\sigma^2$, and the maximum likelihood estimate (MLE)\nof $b$ is 4. Write\n$\\mathcal{N}(m, v)$ for a normal distribution with mean $m$ and variance $v$.\n\nIn which of these cases does the maximum a posteriori (MAP) estimate equal the MLE, or approach it in\nthe limit?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["A uniform prior from 0 to 8"],"options":["A uniform prior from 0 to 3","Prior $\\mathcal{N}(0, 4)$, as $\\sigma^2 \\to \\infty$","Prior $\\mathcal{N}(0, 4)$","A uniform prior from 0 to 8","Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to 0$"],"shuffle":true,"mistakes":[{"name":"overlooks-prior-pull","value":"Prior $\\mathcal{N}(0, 4)$, as $\\sigma^2 \\to \\infty$","feedback":"Prior $\\mathcal{N}(0, 4)$, as $\\sigma^2 \\to \\infty$: this does not give the MLE. The data lose all their weight, and the MAP goes to 0.","may_coincide":false},{"name":"overlooks-prior-pull","value":"Prior $\\mathcal{N}(0, 4)$","feedback":"Prior $\\mathcal{N}(0, 4)$: this does not give the MLE. The prior pulls the estimate part of the way to 0.","may_coincide":false},{"name":"overlooks-prior-pull","value":"A uniform prior from 0 to 3","feedback":"A uniform prior from 0 to 3: this does not give the MLE. The MAP stops at the edge of the range, short of the MLE.","may_coincide":false},{"name":"overlooks-prior-pull","value":"Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to 0$","feedback":"Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to 0$: this does not give the MLE. The penalty grows without limit, and the MAP goes to 0.","may_coincide":false},{"name":"prior-always-pulls","value":"A uniform prior from 0 to 8","feedback":"A uniform prior from 0 to 8: this gives the MLE too. The prior is flat over a range that holds the MLE.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The MAP maximizes likelihood times prior. When does the prior fail to move the peak?","Under $\\mathcal{N}(0, \\tau^2)$ the MAP is the MLE times $\\sum x^2 / (\\sum x^2 + \\sigma^2 / \\tau^2)$."],"solution":"The two agree when the prior does not move the likelihood''s peak, or has no weight left.\n\n- A uniform prior from 0 to 8: **yes**. The prior is flat over a range that holds the MLE.\n- Prior $\\mathcal{N}(0, 4)$, as $\\sigma^2 \\to \\infty$: **no**. The data lose all their weight, and the MAP goes to 0.\n- Prior $\\mathcal{N}(0, 4)$: **no**. The prior pulls the estimate part of the way to 0.\n- A uniform prior from 0 to 3: **no**. The MAP stops at the edge of the range, short of the MLE.\n- Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to 0$: **no**. The penalty grows without limit, and the MAP goes to 0.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(13,'ca6260a0e1f557d176fda72ef97ad8db1edf11d7361b5278c67228a12f825a68','{"version":1,"title":"Which prior drew these curves?","item":{"prompt":"Before fitting $f(x) = b_0 + b_1 x + b_2 x^2$, you look at what your prior expects. It makes the coefficients\nindependent and normal, each with mean 0 and variance $\\tau^2$.\n\nThe figure shows three sets of simulated curves. In some order, they come from $\\tau^2 = 0.04$,\n$0.36$ and $3.24$. Which set comes from $\\tau^2 = 0.04$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"Set A","options":["Set A","Set B","Set C"],"shuffle":false,"mistakes":[{"name":"misjudges-spread","value":"Set B","feedback":"Set B has the middle spread, so it comes from the middle variance.","may_coincide":false},{"name":"prior-variance-for-penalty","value":"Set C","feedback":"Set C has the widest spread, so it comes from the largest variance.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["What does multiplying every coefficient by 3 do to a curve?","At $x = 0$ a curve''s height is $b_0$, whose standard deviation is $\\tau$. Compare the sets there."],"solution":"A prior on coefficients is a prior on functions: scaling every coefficient scales the whole curve. At\n$x = 0$ the height is $b_0$, so for $\\tau^2 = 0.04$ the curves should be spread about 0\nwith a standard deviation of $\\tau = 0.2$. That is Set A.\n\nFrom the narrowest to the widest, the sets are Set A ($\\tau^2 = 0.04$), Set B ($0.36$) and\nSet C ($3.24$).","figure":{"title":"Curves from three priors","x_label":"x","y_label":"f(x)","description":"Set A runs between -0.28 and 0.33. Set B runs between -0.97 and 1.86. Set C runs between -3.78 and 3.78.","x_range":null,"y_range":null,"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Set A","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[0.26,0.253,0.244,0.233,0.22,0.205,0.188,0.169,0.148,0.125,0.1,0.073,0.044,0.013,-0.02,-0.055,-0.092,-0.131,-0.172,-0.215,-0.26,null,-0.06,-0.089,-0.116,-0.141,-0.164,-0.185,-0.204,-0.221,-0.236,-0.249,-0.26,-0.269,-0.276,-0.281,-0.284,-0.285,-0.284,-0.281,-0.276,-0.269,-0.26,null,-0.26,-0.1846,-0.1144,-0.0494,0.0104,0.065,0.1144,0.1586,0.1976,0.2314,0.26,0.2834,0.3016,0.3146,0.3224,0.325,0.3224,0.3146,0.3016,0.2834,0.26,null,0.06,0.0206,-0.0136,-0.0426,-0.0664,-0.085,-0.0984,-0.1066,-0.1096,-0.1074,-0.1,-0.0874,-0.0696,-0.0466,-0.0184,0.015,0.0536,0.0974,0.1464,0.2006,0.26,null],"faint":false},{"mark":"line","label":"Set B","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[-0.9,-0.813,-0.732,-0.657,-0.588,-0.525,-0.468,-0.417,-0.372,-0.333,-0.3,-0.273,-0.252,-0.237,-0.228,-0.225,-0.228,-0.237,-0.252,-0.273,-0.3,null,-0.78,-0.8502,-0.9048,-0.9438,-0.9672,-0.975,-0.9672,-0.9438,-0.9048,-0.8502,-0.78,-0.6942,-0.5928,-0.4758,-0.3432,-0.195,-0.0312,0.1482,0.3432,0.5538,0.78,null,1.86,1.725,1.596,1.473,1.356,1.245,1.14,1.041,0.948,0.861,0.78,0.705,0.636,0.573,0.516,0.465,0.42,0.381,0.348,0.321,0.3,null,-0.18,-0.0618,0.0408,0.1278,0.1992,0.255,0.2952,0.3198,0.3288,0.3222,0.3,0.2622,0.2088,0.1398,0.0552,-0.045,-0.1608,-0.2922,-0.4392,-0.6018,-0.78,null],"faint":false},{"mark":"line","label":"Set C","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[3.78,3.717,3.636,3.537,3.42,3.285,3.132,2.961,2.772,2.565,2.34,2.097,1.836,1.557,1.26,0.945,0.612,0.261,-0.108,-0.495,-0.9,null,-2.34,-1.8054,-1.3176,-0.8766,-0.4824,-0.135,0.1656,0.4194,0.6264,0.7866,0.9,0.9666,0.9864,0.9594,0.8856,0.765,0.5976,0.3834,0.1224,-0.1854,-0.54,null,-3.78,-3.717,-3.636,-3.537,-3.42,-3.285,-3.132,-2.961,-2.772,-2.565,-2.34,-2.097,-1.836,-1.557,-1.26,-0.945,-0.612,-0.261,0.108,0.495,0.9,null,2.34,1.8054,1.3176,0.8766,0.4824,0.135,-0.1656,-0.4194,-0.6264,-0.7866,-0.9,-0.9666,-0.9864,-0.9594,-0.8856,-0.765,-0.5976,-0.3834,-0.1224,0.1854,0.54,null],"faint":false}]},"reveal":null}}');
INSERT INTO "snapshots" VALUES(14,'8508a10c10d7be813fc28af38d45d2094ff390edfefe48bb9770c1cd4e14a2b9','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 23 + 48?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"71","mistakes":[{"name":"multiplies","value":"1104","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 71.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(15,'8fbd631e5dc9b9600a50251fc60872d76a3fce582c588846fa4ca40baee83445','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 40?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["5","2"],"options":["3","7","5","2"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(16,'c872c0f7a0438caf2398480bca1691555f7fcc379fce7e87cf11fcd23241b170','{"version":1,"title":"Add, then double","item":{"prompt":"Take 46 and 81.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"127","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"254","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 127 and 254.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(17,'114a3beda38278be9281cea6fedd5ae4a5c246d86f9bbac6273bef5a52fb9197','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 58 + 44?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"102","mistakes":[{"name":"multiplies","value":"2552","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 102.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(18,'251565cc5bfe9847647631ddf359335369899ee56e425dbf25684d7d0d4b0888','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 192?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["3","2"],"options":["7","3","2","5"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(19,'6d48efd1baf1099d31c29fca2471f739dc3cfe1d8a89bdedc0ea0a982a7eebcf','{"version":1,"title":"Add, then double","item":{"prompt":"Take 75 and 16.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"91","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"182","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 91 and 182.","figure":null,"reveal":null}}');
CREATE TABLE staged_members (
	job TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	new BOOLEAN NOT NULL, 
	active BOOLEAN NOT NULL, 
	name TEXT NOT NULL, 
	login TEXT NOT NULL, 
	email TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	lms_id TEXT NOT NULL, 
	section TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_staged_members PRIMARY KEY (job, person_id), 
	CONSTRAINT fk_staged_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "staged_members" VALUES('cut-short',5,1,1,'Half Way','','','','','','2027-03-01 12:00:00.000000');
CREATE TABLE staged_tasks (
	correction_id INTEGER NOT NULL, 
	task_id INTEGER NOT NULL, 
	variant_id INTEGER, 
	solved BOOLEAN NOT NULL, 
	CONSTRAINT pk_staged_tasks PRIMARY KEY (correction_id, task_id), 
	CONSTRAINT fk_staged_tasks_correction_id FOREIGN KEY(correction_id) REFERENCES corrections (id) ON DELETE CASCADE, 
	CONSTRAINT fk_staged_tasks_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_staged_tasks_variant_id FOREIGN KEY(variant_id) REFERENCES variants (id)
);
INSERT INTO "staged_tasks" VALUES(4,14,NULL,0);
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
INSERT INTO "tasks" VALUES(17,3,17,3,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(18,3,19,3,'1','',0,'2027-03-01 12:00:00.000000',NULL);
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
INSERT INTO "variants" VALUES(1,'6223d27a84054e9bd250ecd1c600ee06d3b4cf734ad45ffe42735d8fc45e30f5','add','sums','check','{"a":36,"b":43}',1);
INSERT INTO "variants" VALUES(2,'cbd6b8e2373ebe50756cda79d8701617fe465c187a3556a729d18d43e9945bc5','third','shares','check','{"n":364}',2);
INSERT INTO "variants" VALUES(3,'49e176189f55647243d1baa44988c582fc1a2f07a40f7e11519f96846c4882d4','sum-parity','sums','predict','{"a":56,"b":89}',3);
INSERT INTO "variants" VALUES(4,'815a4e8ad50f9e776563d63a406b0a2d79d580d1479ee553298b798b16e862ec','add','sums','check','{"a":25,"b":97}',4);
INSERT INTO "variants" VALUES(5,'cffc35cb4234a7759f0be6f14d6ca1ea5e6e8f744124fcf3e5c738da1f18eb22','beta-mean-formula','beta-update','check','{"a":5,"b":6,"n":8,"story":["a chatbot answers support questions correctly","answer"]}',5);
INSERT INTO "variants" VALUES(6,'481449df29fb937ef2aef3c12c5b34b4e93b800c57ac223901dc104cdc713616','beta-next-success','beta-update','check','{"a":3,"b":1,"n":16,"s":14,"story":["a training job finishes without diverging","run"]}',6);
INSERT INTO "variants" VALUES(7,'b8d34dee3d5cd29d2028e695013d4a9d1e4e2926e0780427a9d99feea6c126e4','beta-stronger-prior','beta-update','predict','{"outcome":"It rises","a":3,"b":2,"n":12,"c":5,"s":5,"story":["a training job finishes without diverging","run"]}',7);
INSERT INTO "variants" VALUES(8,'cee6837969cee3cb2b2cea5d4979380ff1e7d7275f4a71b38f66dc8a8b020ebb','calibration-which-bin','calibration','check','{"bins":25,"place":"edge","edge":5,"story":"its answer to a question is correct"}',8);
INSERT INTO "variants" VALUES(9,'5c8ccdc68142f1f298759ccf0379e562dc49271acf3149e22361c96c0ae34042','conformal-interval','conformal','check','{"prediction":6,"n":7,"alpha":0.2,"tenths":[35,31,10,16,7,1,25],"story":["the score that a rater will give a reply","replies"]}',9);
INSERT INTO "variants" VALUES(10,'2f86323b9f4725d29629eddd5bf72063ca83af72344948b1414bfa8c6f4505c5','gp-band-between-points','gaussian-process','predict','{"outcome":"It narrows","change":["length_factor",{"fraction":"4"}],"responses":[3,-3,-1,-9,-5],"left":{"fraction":"1/10"},"length_scale":{"fraction":"1/5"},"noise_variance":{"fraction":"3/50"},"story":"the change in validation loss against the dropout rate $x$"}',10);
INSERT INTO "variants" VALUES(11,'6ad9396c2494741919b7be220f9c29b12c3c0d112bc6bdf519033ea4c25d3fb9','leapfrog-one-step','leapfrog','check','{"theta":1,"momentum":-1,"step":1,"story":"a model''s skill on a benchmark"}',11);
INSERT INTO "variants" VALUES(12,'cfb635666f64a9dc8697ce723b170a06165e1a27a694492d0d69884be6560edb','ridge-map-meets-mle','ridge-map','check','{"mle":4,"variance":4,"count":1,"meets":["covers"],"misses":["noisy","fixed","excludes","tight"],"story":["a human rater''s centred score","a reward model''s centred score"]}',12);
INSERT INTO "variants" VALUES(13,'1e5a4a4234266038f01f33c52c13bf6ac4e9d0163057cfaa9d6ea19460fa05c3','ridge-prior-curves','ridge-map','check','{"outcome":"Set A","smallest_sd":{"fraction":"1/5"},"degree":2,"rank":0,"others":["Set B","Set C"],"Set A, power 0":[0.5,-1.3,1.3,-0.5],"Set A, power 1":[-1.3,-0.5,1.3,0.5],"Set A, power 2":[-0.5,0.5,-1.3,1.3],"Set B, power 0":[-0.5,-1.3,1.3,0.5],"Set B, power 1":[0.5,1.3,-1.3,-0.5],"Set B, power 2":[-0.5,1.3,0.5,-1.3],"Set C, power 0":[1.3,0.5,-1.3,-0.5],"Set C, power 1":[-1.3,0.5,1.3,-0.5],"Set C, power 2":[-0.5,-1.3,0.5,1.3]}',13);
INSERT INTO "variants" VALUES(14,'42d400acf52b551b92704400f38ec3d6cac575050f77b8a23c131e9cb6895802','add-then-double','sums','check','{"a":46,"b":81}',16);
INSERT INTO "variants" VALUES(15,'58406279df55926013411d8d313c1ff8e22a4392e7e6be00e704464d4e25aa10','add','sums','check','{"a":23,"b":48}',14);
INSERT INTO "variants" VALUES(16,'b6f306fa4213dc053f54c381605a5485f960c74977dd811b01931842ce2e1285','divisors','shares','check','{"half":20}',15);
INSERT INTO "variants" VALUES(17,'02ec1337bac0784c0a29f41b5b325abf5df1e46a600737903eec4280469d321f','add','sums','check','{"a":58,"b":44}',17);
INSERT INTO "variants" VALUES(18,'63b9823777255de4e022c6ff12bb4d526ead3cbfd956ab7b47e6138569baa99f','divisors','shares','check','{"half":96}',18);
INSERT INTO "variants" VALUES(19,'6e15739626ca04fa3be7c5bdb22bb3b3952ca1c2622c2828886eaf2c8a466cf2','add-then-double','sums','check','{"a":75,"b":16}',19);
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
CREATE INDEX ix_grades_correction_id ON grades (correction_id);
CREATE INDEX ix_grades_response_id ON grades (response_id);
CREATE INDEX ix_staged_tasks_task_id ON staged_tasks (task_id);
CREATE INDEX ix_results_sitting_id ON results (sitting_id);
CREATE INDEX ix_results_by_student ON results (person_id, template, topic, kind, quiz_id, sitting_id, at, tried, unaided, first_right, first_score, mistake, confidence, seconds, task_id, staged_by, replaced_by);
CREATE INDEX ix_staged_members_person_id ON staged_members (person_id);
CREATE INDEX ix_quizzes_withholds_closes_at ON quizzes (withholds, closes_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('flags',1);
INSERT INTO "sqlite_sequence" VALUES('people',5);
INSERT INTO "sqlite_sequence" VALUES('classes',2);
INSERT INTO "sqlite_sequence" VALUES('faults',1);
INSERT INTO "sqlite_sequence" VALUES('snapshots',19);
INSERT INTO "sqlite_sequence" VALUES('variants',19);
INSERT INTO "sqlite_sequence" VALUES('tasks',19);
INSERT INTO "sqlite_sequence" VALUES('responses',15);
INSERT INTO "sqlite_sequence" VALUES('grades',19);
INSERT INTO "sqlite_sequence" VALUES('misreads',1);
INSERT INTO "sqlite_sequence" VALUES('sittings',3);
INSERT INTO "sqlite_sequence" VALUES('quizzes',1);
INSERT INTO "sqlite_sequence" VALUES('corrections',4);
COMMIT;
