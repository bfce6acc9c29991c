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
INSERT INTO "classes" VALUES(1,'stats','stats','America/New_York','KXHYKK9E',0,NULL);
INSERT INTO "classes" VALUES(2,'last-year','last-year','UTC','K7R7UQZX',0,'2027-03-01 12:00:00.000000');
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
INSERT INTO "drafts" VALUES(14,'["451"]',NULL,1,'2027-03-01 12:00:00.000000');
INSERT INTO "drafts" VALUES(15,'["121", "242"]',NULL,1,'2027-03-01 12:00:00.000000');
INSERT INTO "drafts" VALUES(16,'["2"]',NULL,1,'2027-03-01 12:00:00.000000');
INSERT INTO "drafts" VALUES(17,'["60"]',NULL,1,'2027-03-01 12:00:00.000000');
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
	CONSTRAINT uq_flags_task_id UNIQUE (task_id), 
	CONSTRAINT fk_flags_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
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
INSERT INTO "grades" VALUES(12,12,14,'incorrect','0','mistake','','multiplies',NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(13,13,16,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(14,14,16,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(15,15,15,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(16,12,14,'correct','1','full-credit','This question was faulty.',NULL,1,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(17,12,14,'incorrect','0','mistake','','multiplies',2,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(18,12,14,'partial','1/3','override','','multiplies',3,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(19,12,14,'correct','1','full-credit','This question was faulty.',NULL,4,'2027-03-01 12:00:00.000000',NULL,4);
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
INSERT INTO "links" VALUES('0c37847a65cb415443ecf3a2923b8f7b74f77a2729cca22fca5044ffc4b7f618','reset',3,1,'2027-03-03 12:00:00.000000');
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
INSERT INTO "people" VALUES(2,'ana','Ana','$argon2id$v=19$m=19456,t=2,p=1$gdPv9VWwDurVX4cXDwPqVg$z1s/1OA65cppUYevQ42O3dfcdV23sfkZQrbj2kz3TMg','student','2027-03-01 12:00:00.000000');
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
INSERT INTO "responses" VALUES(1,1,1,0,'1316',0,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(2,1,2,0,'108',1,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(3,5,1,0,'(1 + S)/27',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(4,6,1,0,'7/17',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(5,7,1,0,'It stays the same',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(6,8,1,0,'8',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(7,9,1,0,'[2, 8]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(8,10,1,0,'It widens',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(9,11,1,0,'(-2.64, -1.072)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(10,12,1,0,'A ridge penalty $\lambda$, as $\lambda \to 0$; Prior $\mathcal{N}(4, 2)$',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(11,13,1,0,'Set C',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(12,14,1,0,'451',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(13,15,1,0,'121',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(14,15,1,1,'242',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(15,16,1,0,'2',0,NULL,'2027-03-01 12:00:00.000000');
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
INSERT INTO "results" VALUES(14,2,14,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',1,0,3.33333333333333314829e-01,1,'multiplies',NULL,NULL,1,'1/3',0,4);
INSERT INTO "results" VALUES(14,2,14,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',0,1,1.0,1,NULL,NULL,NULL,1,'1',4,0);
INSERT INTO "results" VALUES(15,2,16,'add-then-double','sums','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
INSERT INTO "results" VALUES(16,2,15,'divisors','shares','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('ee33abd837adc4f084fbde60cc1bc97a6cec46f6a4856b313654732e2381467b',4,'2027-08-28 12:00:00.000000');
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
INSERT INTO "snapshots" VALUES(1,'cebc8ce7a9ecbec442048d675ccbdf35b3ad8877a28946b971dafe3505934a42','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 14 + 94?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"108","mistakes":[{"name":"multiplies","value":"1316","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 108.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(2,'0736614d237c28854ec104f6b0fbed8416693c9e5bda4ff601dcf5a80ea62ae0','{"version":1,"title":"A third of a number","item":{"prompt":"What is a third of 193?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"193/3","rtol":"1/100","atol":"0","mistakes":[{"name":"multiplies","value":"579","feedback":"Divide.","may_coincide":false}]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(3,'053ad7c50592412988dd0dc7f2721cb361b1451fcdc05da19f20d48b893638f2','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 87 + 13?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"100","mistakes":[{"name":"multiplies","value":"1131","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 100.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(4,'61991128382d9f5de79b86474b15d14cb8d20b67bbd545adadf3036039857340','{"version":1,"title":"Odd or even?","item":{"prompt":"Will 28 + 32 be odd or even?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"even","options":["even","odd","neither"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":{"outcome":"The sum came out as 60.","illustration":null,"settings":{}}}}');
INSERT INTO "snapshots" VALUES(5,'2dcbd901ff9b843194e4095f08c81fb560a528e07b25c0f8080fc6427d86a47b','{"version":1,"title":"The posterior mean as a formula","item":{"prompt":"You are estimating how often a chatbot answers support questions correctly. Each answer succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(1, 6)$. You will observe 20 answers.\n\nWrite the posterior mean of the rate in terms of $S$, the number of them that will succeed.","parts":[{"name":"answer","prompt":"","answer":{"kind":"expression","key":"(1 + S)/27","variables":{"S":["0","20"]},"mistakes":[{"name":"ignores-prior","value":"S/20","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"mode-for-mean","value":"(0 + S)/25","feedback":"That is where the posterior peaks. Its mean does not subtract 1 from each count.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With $S$ successes there are $20 - S$ failures.","Add each to its prior count, then take the mean."],"solution":"The posterior is $\\mathrm{Beta}(1 + S,\\; 26 - S)$. Its counts always add up to 27, so\n\n$$\\text{mean} = \\frac{1 + S}{27}$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(6,'f6b1acd19400e53dd90c83b43067bb178920dccef07948bd5557c4dba493df33','{"version":1,"title":"Chance that the next trial succeeds","item":{"prompt":"You are estimating how often a chatbot answers support questions correctly. Each answer succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(5, 6)$. Of 6 answers, 2 succeed.\n\nWhat is the probability that the next answer succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"7/17","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"1/3","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"ignores-data","value":"5/11","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false},{"name":"mode-for-mean","value":"2/5","feedback":"That is the posterior''s peak. A prediction averages over every rate, so it uses the mean.","may_coincide":false},{"name":"trials-for-failures","value":"7/19","feedback":"The second count grows by the failures only, not by all the trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Treat the prior''s counts as earlier successes and failures.","The chance of a success is the posterior mean, and $\\mathrm{Beta}(p, q)$ has mean $p / (p + q)$."],"solution":"Add the successes, 2, to the first count and the failures, 4, to the second: the posterior is\n$\\mathrm{Beta}(7, 10)$. The chance of a success is its mean:\n\n$$\\frac{5 + 2}{5 + 6 + 6} \\approx 0.4118$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(7,'f9662da426e3dcbb7fdcfa35f5e3961106167624db081b74e55a13767b22e28c','{"version":1,"title":"A stronger prior, the same data","item":{"prompt":"You are estimating how often a chatbot answers support questions correctly. Each answer succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(2, 3)$. Of 15 answers, 6 succeed.\n\nA colleague has the same data, but both of their prior counts are 5 times yours:\n$\\mathrm{Beta}(10, 15)$. On moving from your prior to theirs, what happens to the probability\nthat the next answer succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It stays the same","options":["It falls","It rises","It stays the same"],"shuffle":true,"mistakes":[{"name":"prior-pulls-down","value":"It falls","feedback":"A stronger prior pulls the estimate toward its own mean, but here the estimate is already there.","may_coincide":false},{"name":"pulls-to-one-half","value":"It rises","feedback":"A stronger prior pulls the estimate toward its own mean, but here the estimate is already there.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Compare the prior''s mean with the fraction of successes in the data."],"solution":"Your estimate always lies somewhere from the data''s fraction to the prior mean. Larger prior counts act like\nmore earlier trials with the same mean, so they pull the estimate harder toward that mean. The prior mean, $\\frac{2}{5}$, is equal to the data''s fraction, $\\frac{2}{5}$.\n\n$$\\text{yours} = \\frac{2 + 6}{2 + 3 + 15} = 0.4$$\n\n$$\\text{theirs} = \\frac{10 + 6}{10 + 15 + 15} = 0.4$$","figure":null,"reveal":{"outcome":"It stays the same. The prior mean, $\\frac{2}{5}$, is equal to the data''s fraction, $\\frac{2}{5}$.","illustration":"beta-update-stronger","settings":{"factor":5,"a":2,"b":3,"n":15,"s":6}}}}');
INSERT INTO "snapshots" VALUES(8,'b28e9a8b1aeec3d98d5068b85c0b8d0f3eb08495af6cbb9c93616337a8bcc123','{"version":1,"title":"The bin that holds a forecast","item":{"prompt":"A model forecasts the probability that a user will accept its suggestion. For a reliability diagram, you divide the range 0 to 1 into 10 equal bins, numbered\nupward from 1. Each bin holds its left edge but not its right, except that the last holds both.\n\nWhich bin holds a forecast of $0.76$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"8","mistakes":[{"name":"counts-from-zero","value":"7","feedback":"That is how many whole bins lie below the forecast.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["How wide is each bin?","Divide the forecast by the width to count the whole bins below it, then apply the rule for edges."],"solution":"Each bin is $1/10 = 0.1$ wide, and $0.76$ is $7.6$ times that.\nBin 8 runs from $0.7$ to $0.8$. The forecast lies between those edges.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(9,'5a3243019cbf3a98ea3d4861fd1aa952c06fb39d6f38afdef0fbdc80374cc0fd','{"version":1,"title":"An interval from a list of residuals","item":{"prompt":"A model predicts how many hours a training job will take. To calibrate it, you record its absolute residuals on 7 held-out jobs, which are exchangeable with new ones. You allow a miss rate of $\\alpha = 0.3$. The residuals are $2.8$, $2.5$, $1.1$, $3.4$, $3$, $1.6$, $2.2$.\n\nA split conformal interval is the prediction plus or minus the $k$-th smallest of these residuals, where $k$ is the lowest rank at which the interval covers a new case with probability at least $1 - \\alpha$. If no rank does, the interval runs from minus infinity to infinity.\n\nFor a new case the model predicts $5$. What is the interval?","parts":[{"name":"answer","prompt":"","answer":{"kind":"interval","low":"2","high":"8","rtol":"0","atol":"1/100","mistakes":[{"name":"omits-the-new-case","value":["11/5","39/5"],"feedback":"The new case takes a place in the ranking too, so there is one more place than there are residuals.","may_coincide":false},{"name":"full-width-for-half","value":["7/2","13/2"],"feedback":"An error can go either way, so use the whole residual on each side.","may_coincide":false},{"name":"skips-sorting","value":["17/5","33/5"],"feedback":"Sort the residuals before you count up to rank $k$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Sort the residuals, and work out which of them you need.","The rank is $k = \\lceil (n + 1)(1 - \\alpha) \\rceil$ for $n$ residuals, where the brackets round up."],"solution":"A new residual is equally likely to take any of 8 places among the 7 known ones, so rank $k$ covers it with probability $k / 8$. That must reach $0.7$, so round up:\n\n$$k = \\lceil 8 \\times 0.7 \\rceil = \\lceil 5.6 \\rceil = 6$$\n\nIn order, the residuals are $1.1$, $1.6$, $2.2$, $2.5$, $2.8$, $3$, $3.4$. Rank 6 is $3$, so the interval is\n\n$$5 \\pm 3 = [2,\\; 8]$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(10,'c2019600a320b5ed54913488f92c6970ff0951daecaec3e9742d93dbd2719a9c','{"version":1,"title":"The band between two observations","item":{"prompt":"You model the change in a benchmark score against the share $x$ of code in the training data with a Gaussian process of prior mean $0$ and kernel\n\n$$k(x, x'') = \\exp\\left(-\\frac{(x - x'')^2}{2\\ell^2}\\right)$$\n\nThe length-scale is $\\ell = 0.25$, and observations have normal noise of variance $0.08$. The figure shows your five observations, at $x = 0.1$, $0.3$, $0.5$, $0.7$ and\n$0.9$, and a band of two posterior standard deviations either side of the mean.\n\nNow multiply the length-scale by $0.5$, keep everything else as it is, and fit again. What happens to the band at $x = 0.8$, midway between two\nobservations?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It widens","options":["It widens","It keeps its width","It narrows"],"shuffle":true,"mistakes":[{"name":"everything-scales-the-band","value":"It narrows","feedback":"The length-scale is not the band''s width. It is how far along $x$ an observation tells you about the curve.","may_coincide":false},{"name":"ignores-length-scale","value":"It keeps its width","feedback":"This input lies away from the data, so it matters how far an observation''s influence reaches.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Recall what the formula for the posterior variance contains, and what it leaves out.","The data remove more of the prior''s variance when they are less noisy, and when the kernel ties them more closely to the new input."],"solution":"The band''s width is set by the curve''s posterior variance,\n\n$$s^2 = 1 - \\mathbf{k}^\\top (K + \\sigma^2 I)^{-1} \\mathbf{k}$$\n\nHere $K$ holds the kernel values among the observed inputs, $\\mathbf{k}$ those with the new input, and\n$\\sigma^2$ is the noise variance. With a shorter length-scale, an observation says less about the curve some way off.\n\nFitting both ways gives $s \\approx 0.234$ at $x = 0.8$ before the change, and\n$s \\approx 0.462$ after it.","figure":{"title":"The fit before the change","x_label":"Input x","y_label":"Response","description":"A curve with a band passes near the responses 0.1, -0.5, 0.7, 0.5, -0.1.","x_range":null,"y_range":null,"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"Mean \u00b1 2 sd","x":[0.0,0.025,0.05,0.075,0.1,0.125,0.15,0.175,0.2,0.225,0.25,0.275,0.3,0.325,0.35,0.375,0.4,0.425,0.45,0.475,0.5,0.525,0.55,0.575,0.6,0.625,0.65,0.675,0.7,0.725,0.75,0.775,0.8,0.825,0.85,0.875,0.9,0.925,0.95,0.975,1.0],"low":[-0.591786,-0.55109,-0.530049,-0.530199,-0.551146,-0.589374,-0.637834,-0.687224,-0.728313,-0.753789,-0.759009,-0.741943,-0.70279,-0.643482,-0.567199,-0.47792,-0.38007,-0.278256,-0.177094,-0.0810819,0.00553229,0.0788901,0.1357,0.173435,0.190531,0.186574,0.162404,0.120116,0.0628741,-0.00544775,-0.0808006,-0.159618,-0.239538,-0.320069,-0.402944,-0.491688,-0.590061,-0.700008,-0.820596,-0.948593,-1.07977],"high":[1.10385,0.93281,0.768329,0.617809,0.487696,0.38195,0.301226,0.243685,0.206831,0.188891,0.189139,0.207519,0.244044,0.298232,0.368701,0.452945,0.547348,0.647387,0.748004,0.844056,0.930752,1.00403,1.0608,1.09908,1.11795,1.11744,1.0983,1.06183,1.00971,0.944014,0.867347,0.783063,0.695606,0.61084,0.536116,0.479636,0.44878,0.448,0.477783,0.535308,0.615872]},{"mark":"line","label":"Mean \u00b1 2 sd","x":[0.0,0.025,0.05,0.075,0.1,0.125,0.15,0.175,0.2,0.225,0.25,0.275,0.3,0.325,0.35,0.375,0.4,0.425,0.45,0.475,0.5,0.525,0.55,0.575,0.6,0.625,0.65,0.675,0.7,0.725,0.75,0.775,0.8,0.825,0.85,0.875,0.9,0.925,0.95,0.975,1.0],"y":[0.256033,0.19086,0.11914,0.0438052,-0.031725,-0.103712,-0.168304,-0.22177,-0.260741,-0.282449,-0.284935,-0.267212,-0.229373,-0.172625,-0.0992492,-0.0124874,0.0836392,0.184566,0.285455,0.381487,0.468142,0.541459,0.59825,0.636256,0.65424,0.652007,0.630354,0.590973,0.536291,0.469283,0.393273,0.311722,0.228034,0.145386,0.0665859,-0.00602585,-0.0706405,-0.126004,-0.171407,-0.206642,-0.231947],"faint":false},{"mark":"points","label":"Observations","x":[0.1,0.3,0.5,0.7,0.9],"y":[0.1,-0.5,0.7,0.5,-0.1],"highlight":false},{"mark":"rule","label":"","x":0.8,"y":null}]},"reveal":{"outcome":"It widens. With a shorter length-scale, an observation says less about the curve some way off.","illustration":"gaussian-process-change","settings":{"length_factor":{"fraction":"1/2"},"noise_factor":{"fraction":"1"},"response_factor":{"fraction":"1"},"x":[{"fraction":"1/10"},{"fraction":"3/10"},{"fraction":"1/2"},{"fraction":"7/10"},{"fraction":"9/10"}],"y":[{"fraction":"1/10"},{"fraction":"-1/2"},{"fraction":"7/10"},{"fraction":"1/2"},{"fraction":"-1/10"}],"at":{"fraction":"4/5"},"length_scale":{"fraction":"1/4"},"noise_variance":{"fraction":"2/25"}}}}}');
INSERT INTO "snapshots" VALUES(11,'50dc982ec3cd2249243de07b5bf89b18e2009cf1165a89ef33be160d5ebf88e3','{"version":1,"title":"One leapfrog step","item":{"prompt":"Hamiltonian Monte Carlo samples $\\theta$, a coefficient in a scaling law, by moving it as a particle of unit mass with momentum $r$. The potential energy is $U = \\theta^2/2$, and the total energy is $H = U + r^2/2$. The position changes at the rate $r$, and the momentum at the rate $-dU/d\\theta$. A leapfrog step is a half-step of the momentum, a full step of the position, then another half-step of the momentum.\n\nThe particle is at $\\theta = -2$ with $r = -2$. What is $(\\theta, r)$ after one leapfrog step of size\n$0.4$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"vector","keys":["-66/25","-134/125"],"rtol":"1/100","atol":"1/100","mistakes":[{"name":"skips-last-half-step","value":["-66/25","-8/5"],"feedback":"The momentum still needs its second half-step.","may_coincide":false},{"name":"euler-for-leapfrog","value":["-14/5","-6/5"],"feedback":"That is a plain Euler step. Leapfrog uses the slope twice, at the old position and at the new.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The slope of $U$ is $\\theta$. A half-step takes half the step size, times the slope, from the momentum.","Move the position with the halfway momentum. Then use the new position for the second half-step."],"solution":"The slope of $U$ is $\\theta$, and half the step size is $0.2$. First the momentum takes a\nhalf-step:\n\n$$-2 - 0.2 \\times (-2) = -1.6$$\n\nThe position takes a full step with that momentum:\n\n$$\\theta = -2 + 0.4 \\times (-1.6) = -2.64$$\n\nThe second half-step uses the slope at the new position:\n\n$$r = -1.6 - 0.2 \\times (-2.64) = -1.072$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(12,'6eba757eab5ee45492ace90be9adcfc6e6cce3bf32b17ed964d5371d69996f5a','{"version":1,"title":"When the MAP and the MLE agree","item":{"prompt":"You predict a human rater''s centred score, $y$, from a reward model''s centred score, $x$. The model is $y = bx$ plus independent normal noise, with no intercept. The noise variance is $\\sigma^2$, and the maximum likelihood estimate (MLE)\nof $b$ is 4. Write\n$\\mathcal{N}(m, v)$ for a normal distribution with mean $m$ and variance $v$.\n\nIn which of these cases does the maximum a posteriori (MAP) estimate equal the MLE, or approach it in\nthe limit?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["A ridge penalty $\\lambda$, as $\\lambda \\to 0$","Prior $\\mathcal{N}(4, 2)$"],"options":["A ridge penalty $\\lambda$, as $\\lambda \\to 0$","Prior $\\mathcal{N}(4, 2)$","Prior $\\mathcal{N}(0, 2)$, as $\\sigma^2 \\to \\infty$","A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$","A uniform prior from 0 to 3"],"shuffle":true,"mistakes":[{"name":"overlooks-prior-pull","value":"A uniform prior from 0 to 3","feedback":"A uniform prior from 0 to 3: this does not give the MLE. The MAP stops at the edge of the range, short of the MLE.","may_coincide":false},{"name":"overlooks-prior-pull","value":"A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$","feedback":"A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$: this does not give the MLE. The MAP goes to 0.","may_coincide":false},{"name":"overlooks-prior-pull","value":"Prior $\\mathcal{N}(0, 2)$, as $\\sigma^2 \\to \\infty$","feedback":"Prior $\\mathcal{N}(0, 2)$, as $\\sigma^2 \\to \\infty$: this does not give the MLE. The data lose all their weight, and the MAP goes to 0.","may_coincide":false},{"name":"prior-always-pulls","value":"Prior $\\mathcal{N}(4, 2)$","feedback":"Prior $\\mathcal{N}(4, 2)$: this gives the MLE too. Prior and likelihood peak at the same place.","may_coincide":false},{"name":"prior-always-pulls","value":"A ridge penalty $\\lambda$, as $\\lambda \\to 0$","feedback":"A ridge penalty $\\lambda$, as $\\lambda \\to 0$: this gives the MLE too. Only the squared error is left.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The MAP maximizes likelihood times prior. When does the prior fail to move the peak?","Under $\\mathcal{N}(0, \\tau^2)$ the MAP is the MLE times $\\sum x^2 / (\\sum x^2 + \\sigma^2 / \\tau^2)$."],"solution":"The two agree when the prior does not move the likelihood''s peak, or has no weight left.\n\n- Prior $\\mathcal{N}(4, 2)$: **yes**. Prior and likelihood peak at the same place.\n- A ridge penalty $\\lambda$, as $\\lambda \\to 0$: **yes**. Only the squared error is left.\n- A uniform prior from 0 to 3: **no**. The MAP stops at the edge of the range, short of the MLE.\n- A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$: **no**. The MAP goes to 0.\n- Prior $\\mathcal{N}(0, 2)$, as $\\sigma^2 \\to \\infty$: **no**. The data lose all their weight, and the MAP goes to 0.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(13,'20a1852989146b16952452160691441817c12fa093ba2f2a43ae455e28d3f06a','{"version":1,"title":"Which prior drew these curves?","item":{"prompt":"Before fitting $f(x) = b_0 + b_1 x + b_2 x^2 + b_3 x^3$, you look at what your prior expects. It makes the coefficients\nindependent and normal, each with mean 0 and variance $\\tau^2$.\n\nThe figure shows three sets of simulated curves. In some order, they come from $\\tau^2 = 0.25$,\n$2.25$ and $20.25$. Which set comes from $\\tau^2 = 2.25$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"Set C","options":["Set A","Set B","Set C"],"shuffle":false,"mistakes":[{"name":"misjudges-spread","value":"Set A","feedback":"Set A has the narrowest spread, so it comes from the smallest variance.","may_coincide":false},{"name":"misjudges-spread","value":"Set B","feedback":"Set B has the widest spread, so it comes from the largest variance.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["What does multiplying every coefficient by 3 do to a curve?","At $x = 0$ a curve''s height is $b_0$, whose standard deviation is $\\tau$. Compare the sets there."],"solution":"A prior on coefficients is a prior on functions: scaling every coefficient scales the whole curve. At\n$x = 0$ the height is $b_0$, so for $\\tau^2 = 2.25$ the curves should be spread about 0\nwith a standard deviation of $\\tau = 1.5$. That is Set C.\n\nFrom the narrowest to the widest, the sets are Set A ($\\tau^2 = 0.25$), Set C ($2.25$) and\nSet B ($20.25$).","figure":{"title":"Curves from three priors","x_label":"x","y_label":"f(x)","description":"Set A runs between -1.30 and 0.90. Set B runs between -8.10 and 11.70. Set C runs between -5.40 and 6.60.","x_range":null,"y_range":null,"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Set A","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[-1.3,-1.06535,-0.8788,-0.73645,-0.6344,-0.56875,-0.5356,-0.53105,-0.5512,-0.59215,-0.65,-0.72085,-0.8008,-0.88595,-0.9724,-1.05625,-1.1336,-1.20055,-1.2532,-1.28765,-1.3,null,0.0,-0.15865,-0.2772,-0.35955,-0.4096,-0.43125,-0.4284,-0.40495,-0.3648,-0.31185,-0.25,-0.18315,-0.1152,-0.05005,0.0084,0.05625,0.0896,0.10455,0.0972,0.06365,0.0,null,0.4,0.40475,0.418,0.43825,0.464,0.49375,0.526,0.55925,0.592,0.62275,0.65,0.67225,0.688,0.69575,0.694,0.68125,0.656,0.61675,0.562,0.49025,0.4,null,0.9,0.81925,0.738,0.65775,0.58,0.50625,0.438,0.37675,0.324,0.28125,0.25,0.23175,0.228,0.24025,0.27,0.31875,0.388,0.47925,0.594,0.73375,0.9,null],"faint":false},{"mark":"line","label":"Set B","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[-3.6,-3.48885,-3.1788,-2.70495,-2.1024,-1.40625,-0.6516,0.12645,0.8928,1.61235,2.25,2.77065,3.1392,3.32055,3.2796,2.98125,2.3904,1.47195,0.1908,-1.48815,-3.6,null,0.0,-0.04275,-0.162,-0.34425,-0.576,-0.84375,-1.134,-1.43325,-1.728,-2.00475,-2.25,-2.45025,-2.592,-2.66175,-2.646,-2.53125,-2.304,-1.95075,-1.458,-0.81225,0.0,null,-4.5,-2.26215,-0.3852,1.16595,2.4264,3.43125,4.2156,4.81455,5.2632,5.59665,5.85,6.05835,6.2568,6.48045,6.7644,7.14375,7.6536,8.32905,9.2052,10.3172,11.7,null,8.1,5.79375,3.726,1.88325,0.252,-1.18125,-2.43,-3.50775,-4.428,-5.20425,-5.85,-6.37875,-6.804,-7.13925,-7.398,-7.59375,-7.74,-7.85025,-7.938,-8.01675,-8.1,null],"faint":false},{"mark":"line","label":"Set C","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[-0.3,-0.39225,-0.486,-0.57675,-0.66,-0.73125,-0.786,-0.81975,-0.828,-0.80625,-0.75,-0.65475,-0.516,-0.32925,-0.09,0.20625,0.564,0.98775,1.482,2.05125,2.7,null,1.5,1.26705,1.1004,0.98835,0.9192,0.88125,0.8628,0.85215,0.8376,0.80745,0.75,0.65355,0.5064,0.29685,0.0132,-0.35625,-0.8232,-1.39935,-2.0964,-2.92605,-3.9,null,-1.11022e-16,-0.25575,-0.486,-0.69525,-0.888,-1.06875,-1.242,-1.41225,-1.584,-1.76175,-1.95,-2.15325,-2.376,-2.62275,-2.898,-3.20625,-3.552,-3.93975,-4.374,-4.85925,-5.4,null,-1.2,-0.61905,-0.1284,0.28365,0.6288,0.91875,1.1652,1.37985,1.5744,1.76055,1.95,2.15445,2.3856,2.65515,2.9748,3.35625,3.8112,4.35135,4.9884,5.73405,6.6,null],"faint":false}]},"reveal":null}}');
INSERT INTO "snapshots" VALUES(14,'29567e67d66aeeedd778d721aa54489ec05759a656c38eb25ef7baeedb81cc94','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 11 + 41?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"52","mistakes":[{"name":"multiplies","value":"451","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 52.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(15,'4d0819fbf38448f5f7593c23fa6cabc03d8820ca5615b13b723306457c459f0a','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 68?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2"],"options":["2","5","7","3"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(16,'9ddf4c71bd870839ca62b20f82faa65a4f660f3499b492d88460adfeee6524c7','{"version":1,"title":"Add, then double","item":{"prompt":"Take 32 and 89.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"121","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"242","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 121 and 242.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(17,'726e0b6bb291f4092028aa03dd099f22962fd1abd979e0bc791bef790fda92a9','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 134?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2"],"options":["2","3","7","5"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(18,'bd47866d9341391491a251cf806e3d412317cdaebc08e568e5a667beb9e8e3f1','{"version":1,"title":"Add, then double","item":{"prompt":"Take 76 and 33.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"109","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"218","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 109 and 218.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(19,'ebb0eed9dd182c7c0237e4230cfda6849d283242bdfead156792f138764b0168','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 20 + 40?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"60","mistakes":[{"name":"multiplies","value":"800","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 60.","figure":null,"reveal":null}}');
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
INSERT INTO "tasks" VALUES(14,2,14,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(15,2,16,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(16,2,15,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(17,3,17,3,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(18,3,18,3,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(19,3,19,3,'1','',0,'2027-03-01 12:00:00.000000',NULL);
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
INSERT INTO "variants" VALUES(1,'99a97a8ef394231842413c1d7ad64e0e032441265f6dcbdc8a604a57683e98e3','add','sums','check','{"a":14,"b":94}',1);
INSERT INTO "variants" VALUES(2,'c07636403046aca4e9e1fe06c9d2521ea88d4e16cf311e55a78868a3bf2e5a79','third','shares','check','{"n":193}',2);
INSERT INTO "variants" VALUES(3,'5ff8695475dae2bd59264f52d5399914232541d2910e37901926ca3a64d52a27','sum-parity','sums','predict','{"a":28,"b":32}',4);
INSERT INTO "variants" VALUES(4,'bb5490fcf4fc289e8640bc8c19eb83a5d681e257b113d3443841ca0773955664','add','sums','check','{"a":87,"b":13}',3);
INSERT INTO "variants" VALUES(5,'a9780c52aa248fe5a05447f9d4fcbbe2ee8e8b079bd261bfcd68f92a3293ec49','beta-mean-formula','beta-update','check','{"a":1,"b":6,"n":20,"story":["a chatbot answers support questions correctly","answer"]}',5);
INSERT INTO "variants" VALUES(6,'fd9d420cd65afd74ebd45892327514e2eb458b07d219c6049ca0615d0fbc0c18','beta-next-success','beta-update','check','{"a":5,"b":6,"n":6,"s":2,"story":["a chatbot answers support questions correctly","answer"]}',6);
INSERT INTO "variants" VALUES(7,'86e8cfe8679375845d7c17f7d9668c195891f239921bd36a17d5cc7825f3f73a','beta-stronger-prior','beta-update','predict','{"outcome":"It stays the same","a":2,"b":3,"n":15,"c":5,"s":6,"story":["a chatbot answers support questions correctly","answer"]}',7);
INSERT INTO "variants" VALUES(8,'b86231978e37c19a30262d2b5ef63bc70b782ee91572d31c9956dfca4aa7611a','calibration-which-bin','calibration','check','{"bins":10,"place":"inside","fifths":3,"edge":7,"story":"a user will accept its suggestion"}',8);
INSERT INTO "variants" VALUES(9,'23ab596910ef9ade5112a1892829148286f331171766a371a5860816827a580b','conformal-interval','conformal','check','{"prediction":5,"n":7,"alpha":0.3,"tenths":[28,25,11,34,30,16,22],"story":["how many hours a training job will take","jobs"]}',9);
INSERT INTO "variants" VALUES(10,'82bdc40fd1886a465e0319cd5229a736c79839917b17df7a06d370ba99eb92f7','gp-band-between-points','gaussian-process','predict','{"outcome":"It widens","change":["length_factor",{"fraction":"1/2"}],"responses":[1,-5,7,5,-1],"left":{"fraction":"7/10"},"length_scale":{"fraction":"1/4"},"noise_variance":{"fraction":"2/25"},"story":"the change in a benchmark score against the share $x$ of code in the training data"}',10);
INSERT INTO "variants" VALUES(11,'ccdf3f2c84170c42bc94e575df1671a6f69375bc5f113f61b23d24f8c15164ce','leapfrog-one-step','leapfrog','check','{"theta":-2,"momentum":-2,"step":0.4,"story":"a coefficient in a scaling law"}',11);
INSERT INTO "variants" VALUES(12,'14dc2ee79a75bb69ed6f2bba1552ebbb37903f1a97c88a06bb4d49400ac1676c','ridge-map-meets-mle','ridge-map','check','{"mle":4,"variance":2,"count":2,"meets":["agrees","no-penalty"],"misses":["excludes","huge-penalty","noisy"],"story":["a human rater''s centred score","a reward model''s centred score"]}',12);
INSERT INTO "variants" VALUES(13,'9c730f60e29a48fee4fe5e131181f898e7d7a9ee043cb48b3faad1c7daed1851','ridge-prior-curves','ridge-map','check','{"outcome":"Set C","smallest_sd":{"fraction":"1/2"},"degree":3,"rank":1,"others":["Set A","Set B"],"Set A, power 0":[-1.3,-0.5,1.3,0.5],"Set A, power 1":[-1.3,1.3,0.5,-0.5],"Set A, power 2":[-1.3,0.5,-0.5,1.3],"Set A, power 3":[1.3,-1.3,-0.5,0.5],"Set B, power 0":[0.5,-0.5,1.3,-1.3],"Set B, power 1":[1.3,-0.5,0.5,-1.3],"Set B, power 2":[-1.3,0.5,-0.5,1.3],"Set B, power 3":[-1.3,0.5,1.3,-0.5],"Set C, power 0":[-0.5,0.5,-1.3,1.3],"Set C, power 1":[0.5,-0.5,-1.3,1.3],"Set C, power 2":[1.3,-1.3,-0.5,0.5],"Set C, power 3":[0.5,-1.3,-0.5,1.3]}',13);
INSERT INTO "variants" VALUES(14,'7c55c343c909eaf84f19c024927478c5345d8cc4bb112fcd874f7ac43ab9c8bd','add','sums','check','{"a":11,"b":41}',14);
INSERT INTO "variants" VALUES(15,'9ab5d1143c2260f698a2ffe28a9b663036b90b09c644c967b81c943cdb7a890a','divisors','shares','check','{"half":34}',15);
INSERT INTO "variants" VALUES(16,'f3a95ba088c8b17037d1bc74b3bd893221e65fa59588d9b2c7ecc803d043039d','add-then-double','sums','check','{"a":32,"b":89}',16);
INSERT INTO "variants" VALUES(17,'1cd42b83caee87daea04e832f868aaece081581fea45f246b75fd4711ebea42a','add','sums','check','{"a":20,"b":40}',19);
INSERT INTO "variants" VALUES(18,'833b597db87c081646ae515cd591d6004bde98bbe3168686edf1784a810c139e','add-then-double','sums','check','{"a":76,"b":33}',18);
INSERT INTO "variants" VALUES(19,'fec54cd779f972a700da528c4983d4518499f45ae33de5c0357e833b47bd7351','divisors','shares','check','{"half":67}',17);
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
CREATE INDEX ix_quizzes_withholds_closes_at ON quizzes (withholds, closes_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('flags',1);
INSERT INTO "sqlite_sequence" VALUES('people',4);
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
