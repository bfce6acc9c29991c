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
INSERT INTO "classes" VALUES(1,'stats','stats','America/New_York','WARJ9RXW',0,NULL);
INSERT INTO "classes" VALUES(2,'last-year','last-year','UTC','FJCTSXS2',0,'2027-03-01 12:00:00.000000');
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
	saved_at DATETIME NOT NULL, stamps JSON, 
	CONSTRAINT pk_drafts PRIMARY KEY (task_id), 
	CONSTRAINT fk_drafts_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES(20,'["2952"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "8cb1f847d438:1", "confidence": "8cb1f847d438:1"}');
INSERT INTO "drafts" VALUES(21,'["131", "262"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "29504225e620:1", "1": "29504225e620:1", "confidence": "29504225e620:1"}');
INSERT INTO "drafts" VALUES(22,'["2"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "fce31854162e:1", "confidence": "fce31854162e:1"}');
INSERT INTO "drafts" VALUES(23,'["88"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "7827f1e2eb0a:1", "confidence": "7827f1e2eb0a:1"}');
CREATE TABLE extensions (
	quiz_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	due DATETIME, 
	extra_minutes INTEGER NOT NULL, excused BOOLEAN DEFAULT 0 NOT NULL, opens DATETIME, minutes INTEGER, attempts INTEGER, 
	CONSTRAINT pk_extensions PRIMARY KEY (quiz_id, person_id), 
	CONSTRAINT fk_extensions_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_extensions_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE
);
INSERT INTO "extensions" VALUES(1,3,'2027-03-09 12:00:00.000000',10,0,NULL,NULL,NULL);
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
INSERT INTO "grades" VALUES(9,9,10,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(10,10,10,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(11,11,11,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(12,12,11,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(13,13,12,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(14,14,12,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(15,15,13,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(16,16,14,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(17,17,15,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(18,18,16,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(19,19,17,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(20,20,18,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(21,21,18,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(22,22,19,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(23,23,20,'incorrect','0','mistake','','multiplies',NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(24,24,22,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(25,25,22,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(26,26,21,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(27,23,20,'correct','1','full-credit','This question was faulty.',NULL,1,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(28,23,20,'incorrect','0','mistake','','multiplies',2,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(29,23,20,'partial','1/3','override','','multiplies',3,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(30,23,20,'correct','1','full-credit','This question was faulty.',NULL,4,'2027-03-01 12:00:00.000000',NULL,4);
CREATE TABLE late_texts (
	task_id INTEGER NOT NULL, 
	part INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_late_texts PRIMARY KEY (task_id, part), 
	CONSTRAINT fk_late_texts_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "late_texts" VALUES(20,0,'7','2027-03-01 12:00:00.000000');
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
INSERT INTO "links" VALUES('f158bd8fa55b812bdf09f38927a2eeedbaf92da9ac590d5ad4956f9f843f02d5','reset',3,1,'2027-03-03 12:00:00.000000');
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
	extra_time_percent INTEGER NOT NULL, grants_extensions BOOLEAN DEFAULT 0 NOT NULL, own_sections_only BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (class_id, person_id), 
	CONSTRAINT fk_members_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES(1,1,'instructor',1,'Teacher','','','','','',0,0,0);
INSERT INTO "members" VALUES(1,2,'student',1,'Ana','','','','','',0,0,0);
INSERT INTO "members" VALUES(1,3,'student',1,'Ben','','','','','',0,0,0);
INSERT INTO "members" VALUES(2,1,'instructor',1,'Teacher','','','','','',0,0,0);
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
INSERT INTO "people" VALUES(2,'ana','Ana','$argon2id$v=19$m=19456,t=2,p=1$aN8hLKI4rk55jARWapCNWw$fnDswTW+ZgogAGVPEnBOI/6a6I9HnOyjcEB2QJ99yDc','student','2027-03-01 12:00:00.000000');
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
INSERT INTO "quizzes" VALUES(1,1,'week-1','{"opens": null, "due": "2027-03-08T12:00:00Z", "access_code": "", "id": "week-1", "title": "Week 1", "questions": [{"template": "add", "topic": null, "count": 1, "points": "1"}, {"template": "add-then-double", "topic": null, "count": 1, "points": "1"}, {"template": "divisors", "topic": null, "count": 1, "points": "1"}], "instructions": "", "sections": [], "minutes": 30, "attempts": 1, "mode": "quiz", "tries": null, "late": [], "keep": "best", "feedback": "hand-in", "solutions": "due", "mark_predictions": false, "withhold": false}',0,NULL,'2027-03-09 12:10:00.000000');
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
INSERT INTO "responses" VALUES(1,1,1,0,'2700',0,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(2,1,2,0,'104',1,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(3,5,1,0,'(8, 32)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(4,6,1,0,'[0.323, 0.579]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(5,7,1,0,'(4 + S)/15',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(6,8,1,0,'7/17',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(7,9,1,0,'It falls',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(8,10,1,0,'5/9',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(9,10,1,1,'19/27',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(10,10,1,2,'5',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(11,11,1,0,'10',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(12,11,1,1,'Too high',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(13,12,1,0,'(0, 0.1)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(14,12,1,1,'(0.24, 0.1625)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(15,13,1,0,'[5.2, 12.8]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(16,14,1,0,'Split the cases at random: 300 for training and 63 for calibration; Fit the model to the training cases; Find the absolute error on each calibration case; Let $q$ be the error of rank 58, counting from the smallest; For a new case, report the prediction $\pm\, q$',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(17,15,1,0,'0.29, 0.87, 2',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(18,16,1,0,'(0.0001, 4.55), (0.000215443, 4.55), (0.000464159, 4.55), (0.001, 4.55), (0.00215443, 4.54), (0.00464159, 4.54), (0.01, 4.52), (0.0215443, 4.49), (0.0464159, 4.43), (0.1, 4.3), (0.215443, 4.08), (0.464159, 3.72), (1, 3.27), (2.15443, 2.81), (4.64159, 2.47), (10, 2.3), (21.5443, 2.3), (46.4159, 2.43), (100, 2.73), (215.443, 3.24), (464.159, 4.04), (1000, 5.09), (2154.43, 6.14), (4641.59, 6.95), (10000, 7.46), (21544.3, 7.73), (46415.9, 7.87), (100000, 7.94), (215443, 7.97), (464159, 7.99), (1e6, 7.99)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(19,17,1,0,'A flat prior over all values of $b$',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(20,18,1,0,'[[1, 0.5], [0.5, 2.75]]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(21,18,1,1,'[[1.1, -0.2], [-0.2, 0.4]]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(22,19,1,0,'8.7',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(23,20,1,0,'2952',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(24,21,1,0,'131',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(25,21,1,1,'262',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(26,22,1,0,'2',0,NULL,'2027-03-01 12:00:00.000000');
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
	CONSTRAINT fk_results_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_results_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES(1,2,1,'add','sums','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,0,0.0,1,'multiplies',80,0.0,2,'1',0,0);
INSERT INTO "results" VALUES(5,3,5,'beta-design-a-prior','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(6,3,6,'beta-draw-belief','beta-update','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(7,3,7,'beta-mean-formula','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(8,3,8,'beta-next-success','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(9,3,9,'beta-stronger-prior','beta-update','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(10,3,10,'beta-two-rates','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(11,3,11,'calibration-read-diagram','calibration','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(12,3,12,'calibration-useless-forecaster','calibration','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(13,3,13,'conformal-interval','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(14,3,14,'conformal-procedure','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(15,3,15,'gp-draw-band','gaussian-process','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(16,3,16,'loo-sketch-held-out','leave-one-out','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(17,3,17,'ridge-map-meets-mle','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(18,3,18,'ridge-posterior-covariance','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(19,3,19,'ucb-mark-next','bayesian-optimization','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(20,2,20,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',1,0,3.33333333333333314829e-01,1,'multiplies',NULL,NULL,1,'1/3',0,4);
INSERT INTO "results" VALUES(20,2,20,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',0,1,1.0,1,NULL,NULL,NULL,1,'1',4,0);
INSERT INTO "results" VALUES(21,2,22,'add-then-double','sums','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
INSERT INTO "results" VALUES(22,2,21,'divisors','shares','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
CREATE TABLE rounds (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	variant_id INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	guests BOOLEAN NOT NULL, 
	counts BOOLEAN NOT NULL, 
	phase TEXT NOT NULL, 
	ballot INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	code TEXT, 
	host_id INTEGER, 
	withholds BOOLEAN NOT NULL, 
	opened_at DATETIME, 
	closed_at DATETIME, 
	revealed_at DATETIME, 
	changed_at DATETIME NOT NULL, 
	CONSTRAINT fk_rounds_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rounds_host_id FOREIGN KEY(host_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_rounds_variant_id FOREIGN KEY(variant_id) REFERENCES variants (id), 
	CONSTRAINT uq_rounds_code UNIQUE (code)
);
INSERT INTO "rounds" VALUES(1,1,26,1,1,1,'queued',1,0,NULL,NULL,0,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('05d881d89c748a6c1999a9efed69df1223a2e3618d0c52f7db7525a1321553f7',4,'2027-08-28 12:00:00.000000');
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
	handed_in_at DATETIME, homework BOOLEAN DEFAULT 0 NOT NULL, late_percent INTEGER, reopened_to DATETIME, 
	CONSTRAINT fk_sittings_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sittings_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id)
);
INSERT INTO "sittings" VALUES(1,3,NULL,0,1,'0','2',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL,0,NULL,NULL);
INSERT INTO "sittings" VALUES(2,2,1,0,0,'0','3',30,'2027-03-08 12:00:00.000000','2027-03-01 12:00:00.000000','2027-03-01 12:30:00.000000','2027-03-01 12:00:00.000000',0,NULL,NULL);
INSERT INTO "sittings" VALUES(3,3,1,0,0,'0','3',30,'2027-03-09 12:00:00.000000','2027-03-01 12:00:00.000000','2027-03-01 12:40:00.000000',NULL,0,NULL,NULL);
CREATE TABLE snapshots (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	digest TEXT NOT NULL, 
	content TEXT NOT NULL, 
	CONSTRAINT uq_snapshots_digest UNIQUE (digest)
);
INSERT INTO "snapshots" VALUES(1,'eba2378699078e8a77312c5ce7b46873c7e82f740ce4712344e788d41e24f7cd','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 54 + 50?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"104","mistakes":[{"name":"multiplies","value":"2700","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 104.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(2,'191954554d9e57ea7907fd3de99b8569b1b8a1d006bf41ee4a81037a3f4d5b46','{"version":1,"title":"A third of a number","item":{"prompt":"What is a third of 273?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"91","rtol":"1/100","atol":"0","mistakes":[{"name":"multiplies","value":"819","feedback":"Divide.","may_coincide":false}]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(3,'428c07978877e3a1caaf9c9785b326ee2028c2fe64c5a405531f2cf4d9fbf4e6','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 61 + 96?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"157","mistakes":[{"name":"multiplies","value":"5856","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 157.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(4,'4e2d25b0c72ac34c61837fc960871fcfbb990c6686aec9069b516a342096fca8','{"version":1,"title":"Odd or even?","item":{"prompt":"Will 69 + 62 be odd or even?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"odd","options":["even","neither","odd"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":{"outcome":"The sum came out as 131.","illustration":null,"settings":{}}}}');
INSERT INTO "snapshots" VALUES(5,'7bd7efb05097db2e3358e4fdd36dfb277ebf48e8b8320748d22e1386e3f35214','{"version":1,"title":"Any prior with this mean and this firmness","item":{"prompt":"You need a $\\mathrm{Beta}(a, b)$ prior for the share of seeds that sprout. Its mean must be 0.2. It must also be firm\nenough that, even if the first 4 seeds all sprout, the posterior mean is at most 0.3.\n\nGive any $a$ and $b$ that do both.","parts":[{"name":"answer","prompt":"","answer":{"kind":"satisfying","example":[["a","8"],["b","32"]],"conditions":["a > 0","b > 0","a/(a+b) = 1/5","(a+4)/(a+b+4) <= 3/10"],"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior-strength","value":{"kind":"satisfying","example":[["a","1/5"],["b","4/5"]],"conditions":["a > 0","b > 0","a/(a+b) = 1/5"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"The mean is right, but the prior is too weak. Scale both counts up together.","may_coincide":false},{"name":"swaps-counts","value":{"kind":"satisfying","example":[["a","32"],["b","8"]],"conditions":["a > 0","b > 0","b/(a+b) = 1/5"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"The mean is $a/(a+b)$: it is $a$ that counts the successes.","may_coincide":false},{"name":"odds-for-mean","value":{"kind":"satisfying","example":[["a","8"],["b","40"]],"conditions":["a > 0","b > 0","a/b = 1/5"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"$a/b$ is the odds. The mean is $a/(a+b)$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Write $s = a + b$ for the prior''s strength. The mean then fixes $a = 0.2 s$.","The posterior mean is $(a + 4)/(s + 4)$. Find how large $s$ must be, and take any larger value."],"solution":"With strength $s = a + b$, the mean fixes $a = 0.2 s$. After 4 successes you need\n\n$$\\frac{0.2 s + 4}{s + 4} \\le 0.3, \\quad \\text{so} \\quad\ns \\ge \\frac{4 \\times 0.7}{0.1} = 28$$\n\nAny such $s$ will do. For example, $s = 40$ gives $a = 8$ and $b = 32$. The mean says\nwhere a prior sits, and the strength says how many observations it takes to move it.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(6,'b9ec731bd6c81d3f4dbe50d223dd35d21bbde931f3626126901cba13db904ea5','{"version":1,"title":"Change your mind","item":{"prompt":"How often does a robot arm manage to pick up a cup? You expect about **4 in 20**, and you trust that as much as if you had watched\n20 tries. The curve shows this belief. You are 90% sure that the true rate lies along the level line.\n\nNow you watch 20 tries, and **14 of the 20** succeed.\n\nDraw the range that you should now be 90% sure of. A guess is fine.","parts":[{"name":"answer","prompt":"","answer":{"kind":"span","low":0.323461,"high":0.579419,"axis":"x","features":[{"measure":"centre","within":0.05,"weight":2.0,"feedback":""},{"measure":"width","factor":1.4,"weight":1.0,"feedback":""}],"start":[0.0752938,0.359426],"axes":{"x":[0.0,1.0,false],"y":[0.0,7.5,false]},"mistakes":[{"name":"ignores-prior","value":[0.572021,0.827979],"feedback":"That trusts only the new tries. What you believed before still counts, as much as 20 more.","may_coincide":false},{"name":"ignores-data","value":[0.0752938,0.359426],"feedback":"That keeps your old belief, but the 20 new tries count too.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Pool the 20 imagined tries with the 20 real ones. What share of them all succeeded?","You know more than you did. Should the range be wider than before, or narrower?"],"solution":"Treat your old belief as 4 successes in 20 tries, and add what you saw. Your new estimate is\n\n$$\\frac{4 + 14}{20 + 20} = 0.45$$\n\nIt rests on 40 tries instead of 20, so the range narrows. It was 0.08 to 0.36, and is\nnow 0.32 to 0.58.\n\nThe belief before is called the **prior**, and the belief after is the **posterior**. Going from one to the\nother is a Bayesian update.","figure":{"title":"Which success rates are believable?","x_label":"True success rate","y_label":"How believable","description":"Your belief is a hump, with its middle 90% from 0.08 to 0.36. What you saw is at 0.7.","x_range":[0.0,1.0],"y_range":[0.0,7.5],"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Belief before","x":[0.0,0.01,0.02,0.03,0.04,0.05,0.06,0.07,0.08,0.09,0.1,0.11,0.12,0.13,0.14,0.15,0.16,0.17,0.18,0.19,0.2,0.21,0.22,0.23,0.24,0.25,0.26,0.27,0.28,0.29,0.3,0.31,0.32,0.33,0.34,0.35,0.36,0.37,0.38,0.39,0.4,0.41,0.42,0.43,0.44,0.45,0.46,0.47,0.48,0.49,0.5,0.51,0.52,0.53,0.54,0.55,0.56,0.57,0.58,0.59,0.6,0.61,0.62,0.63,0.64,0.65,0.66,0.67,0.68,0.69,0.7,0.71,0.72,0.73,0.74,0.75,0.76,0.77,0.78,0.79,0.8,0.81,0.82,0.83,0.84,0.85,0.86,0.87,0.88,0.89,0.9,0.91,0.92,0.93,0.94,0.95,0.96,0.97,0.98,0.99,1.0],"y":[0.0,0.0133343,0.0916062,0.265084,0.537888,0.897858,1.32378,1.79053,2.27264,2.74658,3.19214,3.59312,3.93756,4.21757,4.42899,4.5709,4.64508,4.65545,4.60754,4.50796,4.36399,4.18319,3.97311,3.741,3.49367,3.2373,2.97742,2.7188,2.4655,2.22082,1.98737,1.76712,1.56145,1.37122,1.19685,1.03836,0.89547,0.767639,0.654139,0.554096,0.466544,0.390459,0.324797,0.268517,0.220608,0.180103,0.146091,0.117727,0.0942362,0.0749177,0.0591431,0.0463549,0.0360639,0.0278445,0.0213301,0.0162076,0.0122123,0.00912211,0.00675254,0.00495174,0.00359582,0.00258465,0.00183812,0.00129268,0.000898506,0.000616885,0.00041808,0.000279497,0.000184171,0.000119513,7.63057e-05,4.78838e-05,2.94993e-05,1.78184e-05,1.05375e-05,6.09155e-06,3.436e-06,1.88727e-06,1.00709e-06,5.20732e-07,2.60114e-07,1.25084e-07,5.7673e-08,2.53753e-08,1.05945e-08,4.16936e-09,1.53412e-09,5.22579e-10,1.62784e-10,4.56567e-11,1.13024e-11,2.4055e-12,4.24773e-13,5.92057e-14,6.05475e-15,4.05662e-16,1.47285e-17,2.03038e-19,4.78159e-22,1.50435e-26,0.0],"faint":false},{"mark":"line","label":"Belief before","x":[0.0752938,0.359426],"y":[0.903263,0.903263],"faint":false},{"mark":"rule","label":"What you saw","x":0.7,"y":null}]},"reveal":{"outcome":"You expected 0.2 and saw 0.7. Your new belief lands halfway between the two. It is also narrower, because you know more.","illustration":"beta-update-more-tries","settings":{"tries":20,"fraction":0.7,"a":4,"b":16},"before":{"pairs":[["tries",0]]},"marks":[{"mark":"line","label":"Belief after","x":[0.0,0.01,0.02,0.03,0.04,0.05,0.06,0.07,0.08,0.09,0.1,0.11,0.12,0.13,0.14,0.15,0.16,0.17,0.18,0.19,0.2,0.21,0.22,0.23,0.24,0.25,0.26,0.27,0.28,0.29,0.3,0.31,0.32,0.33,0.34,0.35,0.36,0.37,0.38,0.39,0.4,0.41,0.42,0.43,0.44,0.45,0.46,0.47,0.48,0.49,0.5,0.51,0.52,0.53,0.54,0.55,0.56,0.57,0.58,0.59,0.6,0.61,0.62,0.63,0.64,0.65,0.66,0.67,0.68,0.69,0.7,0.71,0.72,0.73,0.74,0.75,0.76,0.77,0.78,0.79,0.8,0.81,0.82,0.83,0.84,0.85,0.86,0.87,0.88,0.89,0.9,0.91,0.92,0.93,0.94,0.95,0.96,0.97,0.98,0.99,1.0],"y":[0.0,9.08891e-23,9.62565e-18,7.64611e-15,8.18254e-13,2.91648e-11,5.18118e-10,5.68828e-09,4.3878e-08,2.58324e-07,1.22819e-06,4.90951e-06,1.69977e-05,5.21331e-05,0.000144151,0.000364352,0.00085129,0.00185543,0.00380098,0.00736494,0.0135698,0.0238819,0.0403037,0.0654412,0.10253,0.155396,0.228342,0.325939,0.452732,0.612864,0.809642,1.04509,1.3195,1.6311,1.97577,2.34698,2.73586,3.13151,3.52143,3.89222,4.23028,4.52262,4.75772,4.92616,5.02131,5.03967,4.98109,4.84875,4.64883,4.39015,4.0835,3.74096,3.37517,2.99859,2.6229,2.2584,1.91371,1.59545,1.30823,1.05467,0.83561,0.650334,0.49692,0.372562,0.273895,0.197301,0.139148,0.0959924,0.0647103,0.0425797,0.027314,0.0170578,0.0103548,0.00609959,0.00347978,0.00191847,0.00101962,0.000520954,0.000255069,0.000119245,5.30069e-05,2.22969e-05,8.82533e-06,3.26533e-06,1.12057e-06,3.53355e-07,1.01236e-07,2.59902e-08,5.87739e-09,1.14564e-09,1.87195e-10,2.47155e-11,2.50874e-12,1.82575e-13,8.60047e-15,2.23792e-16,2.46629e-18,6.99582e-21,1.66973e-24,9.46174e-31,0.0],"faint":false},{"mark":"line","label":"Belief after","x":[0.323461,0.579419],"y":[1.32402,1.32402],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(7,'ddb7763bca41eacd0d80da1a9fb0a3805377628b17f454e725846eaa9589ce0d','{"version":1,"title":"The posterior mean as a formula","item":{"prompt":"You are estimating how often a model''s replies are valid JSON. Each request succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(4, 5)$. You will observe 6 requests.\n\nWrite the posterior mean of the rate in terms of $S$, the number of them that will succeed.","parts":[{"name":"answer","prompt":"","answer":{"kind":"expression","key":"(4 + S)/15","variables":{"S":["0","6"]},"mistakes":[{"name":"ignores-prior","value":"S/6","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"mode-for-mean","value":"(3 + S)/13","feedback":"That is where the posterior peaks. Its mean does not subtract 1 from each count.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With $S$ successes there are $6 - S$ failures.","Add each to its prior count, then take the mean."],"solution":"The posterior is $\\mathrm{Beta}(4 + S,\\; 11 - S)$. Its counts always add up to 15, so\n\n$$\\text{mean} = \\frac{4 + S}{15}$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(8,'45286315b0b39f27a68f8170c895f05977cc559ce86761a213821e26316e248b','{"version":1,"title":"Chance that the next trial succeeds","item":{"prompt":"You are estimating how often a training job finishes without diverging. Each run succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(1, 8)$. Of 8 runs, 6 succeed.\n\nWhat is the probability that the next run succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"7/17","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"3/4","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"ignores-data","value":"1/9","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false},{"name":"mode-for-mean","value":"2/5","feedback":"That is the posterior''s peak. A prediction averages over every rate, so it uses the mean.","may_coincide":false},{"name":"trials-for-failures","value":"7/23","feedback":"The second count grows by the failures only, not by all the trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Treat the prior''s counts as earlier successes and failures.","The chance of a success is the posterior mean, and $\\mathrm{Beta}(p, q)$ has mean $p / (p + q)$."],"solution":"Add the successes, 6, to the first count and the failures, 2, to the second: the posterior is\n$\\mathrm{Beta}(7, 10)$. The chance of a success is its mean:\n\n$$\\frac{1 + 6}{1 + 8 + 8} \\approx 0.4118$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(9,'cb6f4dcb48e883b00de0f329090ddc5a5924b2888f74be0871884e66c83f9bf8','{"version":1,"title":"A stronger prior, the same data","item":{"prompt":"You are estimating how often a code model''s solutions pass their unit tests. Each solution succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(2, 1)$. Of 12 solutions, 11 succeed.\n\nA colleague has the same data, but both of their prior counts are 10 times yours:\n$\\mathrm{Beta}(20, 10)$. On moving from your prior to theirs, what happens to the probability\nthat the next solution succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It falls","options":["It stays the same","It falls","It rises"],"shuffle":true,"mistakes":[{"name":"prior-pulls-up","value":"It rises","feedback":"A stronger prior pulls the estimate toward its own mean, which here is below the data''s fraction.","may_coincide":false},{"name":"ignores-prior-strength","value":"It stays the same","feedback":"The prior''s mean is the same, but it now counts for more trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Compare the prior''s mean with the fraction of successes in the data."],"solution":"Your estimate always lies somewhere from the data''s fraction to the prior mean. Larger prior counts act like\nmore earlier trials with the same mean, so they pull the estimate harder toward that mean. The prior mean, $\\frac{2}{3}$, is below the data''s fraction, $\\frac{11}{12}$.\n\n$$\\text{yours} = \\frac{2 + 11}{2 + 1 + 12} \\approx 0.8667$$\n\n$$\\text{theirs} = \\frac{20 + 11}{20 + 10 + 12} \\approx 0.7381$$","figure":null,"reveal":{"outcome":"It falls. The prior mean, $\\frac{2}{3}$, is below the data''s fraction, $\\frac{11}{12}$.","illustration":"beta-update-stronger","settings":{"factor":10,"a":2,"b":1,"n":12,"s":11}}}}');
INSERT INTO "snapshots" VALUES(10,'730f20604b9ddcec17eb0053d71d72714e4aa59deac8d0d448929278c34f1acf','{"version":1,"title":"A perfect short record against a good long one","item":{"prompt":"Two translation models are given test prompts. Each model\npasses tests independently, at an unknown rate of its own. Your prior for each rate is\n$\\mathrm{Beta}(1, 4)$.\n\n| Model | Tests | Passes |\n| --- | --- | --- |\n| New | $4$ | $4$ |\n| Old | $22$ | $18$ |","parts":[{"name":"new","prompt":"What is the posterior mean of the new model''s rate?","answer":{"kind":"number","key":"5/9","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"1","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"1/5","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"old","prompt":"What is the posterior mean of the old model''s rate?","answer":{"kind":"number","key":"19/27","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"9/11","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"1/5","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"run","prompt":"You go on testing only the new model, and it keeps passing. After how many more tests is its posterior mean first above the old model''s?","answer":{"kind":"integer","key":"5","mistakes":[{"name":"ignores-prior","value":"0","feedback":"Its raw fraction is already higher, but its posterior mean is not.","may_coincide":false},{"name":"rounds-down","value":"4","feedback":"After that many, the new model''s posterior mean is still just below.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Update each model on its own. The prior''s counts matter far more beside a small sample.","After $m$ more passes, the top and the bottom of the new model''s fraction have both grown by $m$."],"solution":"Add each model''s results to the prior''s counts:\n\n$$\\text{new} = \\frac{1 + 4}{1 + 4 + 4} \\approx 0.5556$$\n\n$$\\text{old} = \\frac{1 + 18}{1 + 4 + 22} \\approx 0.7037$$\n\nThe new model has never failed, but 4 tests are too few to move it far from the prior: $0.556$\nis below $0.704$. After $m$ more passes, it is ahead if\n\n$$\\frac{5 + m}{9 + m} > 0.7037$$\n\nThe two sides are equal at $m = 4.5$, so it takes 5 more passes.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(11,'be64eb6ec7238d4e1a2b19f2a7f92175ec3be1ec11f560e3cfae1332455eeb51','{"version":1,"title":"Reading a reliability diagram","item":{"prompt":"A model forecasts the probability that an email is spam. Its reliability diagram groups the records by forecast. Each point shows how often the\nevent happened in one group. Every height is a multiple of $0.2$.\n\nLook at the group of 50 records with a forecast of $0.3$.","parts":[{"name":"events","prompt":"In how many of these records did the event happen?","answer":{"kind":"integer","key":"10","mistakes":[{"name":"forecast-for-frequency","value":"15","feedback":"That is how many the forecast promised. The point''s height shows what really happened.","may_coincide":false}]},"weight":"1","carried":null},{"name":"side","prompt":"Was the forecast for this group too high or too low?","answer":{"kind":"choice","key":"Too high","options":["Too high","Too low"],"shuffle":false,"mistakes":[{"name":"swaps-axes","value":"Too low","feedback":"The point is below the diagonal, so the event happened less often than the model said.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Find $0.3$ on the horizontal axis, and read the height of the point above it.","That height is the share of the group''s records in which the event happened."],"solution":"At a forecast of $0.3$, the point''s height is $0.2$. So the event happened in\n$0.2 \\times 50 = 10$ records, where the forecast promised about 15.\n\nThe forecast was too high. A point below the diagonal means a forecast that is too high, and a point\nabove it means one that is too low.","figure":{"title":"Reliability diagram","x_label":"Forecast","y_label":"Observed frequency","description":"The observed frequency is 0.2 at a forecast of 0.1; 0.2 at a forecast of 0.3; 0.2 at a forecast of 0.5; 1 at a forecast of 0.7; 1 at a forecast of 0.9.","x_range":[0.0,1.0],"y_range":[-0.04,1.04],"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Perfect calibration","x":[0.0,1.0],"y":[0.0,1.0],"faint":false},{"mark":"points","label":"The model","x":[0.1,0.3,0.5,0.7,0.9],"y":[0.2,0.2,0.2,1.0,1.0],"highlight":true}]},"reveal":null}}');
INSERT INTO "snapshots" VALUES(12,'456194fa24eeffc7a4cd7ce517ae4b87970b1107c1eda774fc22173da205fb14','{"version":1,"title":"Is a calibrated forecaster a good one?","item":{"prompt":"Two models, A and B, forecast the probability that a code patch will pass its tests. They are tested on the same two\ngroups of records.\n\n| Group | Records | Events | A says | B says |\n| --- | --- | --- | --- | --- |\n| First | $50$ | $15$ | $0.6$ | $0.35$ |\n| Second | $50$ | $45$ | $0.6$ | $0.75$ |\n\nFor a model''s expected calibration error (ECE), records share a bin when it gives them the same forecast.\nIts Brier score is the mean squared difference between forecast and outcome (1 for an event, 0 for none).","parts":[{"name":"ece","prompt":"Give the ECE of A and of B, in that order.","answer":{"kind":"vector","keys":["0","1/10"],"rtol":"1/100","atol":"0","mistakes":[{"name":"splits-equal-forecasts","value":["3/10","1/10"],"feedback":"A gives every record the same forecast, so they all share one bin. Its ECE does not see the two groups.","may_coincide":false},{"name":"error-for-gap","value":["12/25","1/10"],"feedback":"A gives every record the same forecast, so they all share one bin. Compare the forecast with that bin''s frequency, not with each outcome.","may_coincide":false}]},"weight":"1","carried":null},{"name":"brier","prompt":"Give the Brier score of A and of B, in that order.","answer":{"kind":"vector","keys":["6/25","13/80"],"rtol":"1/100","atol":"0","mistakes":[{"name":"frequency-for-outcome","value":["9/100","1/80"],"feedback":"The Brier score compares a forecast with each outcome, 0 or 1, and not with a group''s frequency.","may_coincide":false},{"name":"calibrated-means-perfect","value":["0","13/80"],"feedback":"A is right on average, but it misses every single outcome.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["A has one bin, and B has two. The ECE averages the bins'' gaps between forecast and observed frequency.","With a forecast $p$, an event has a squared error of $(1 - p)^2$, and any other record has $p^2$."],"solution":"The event happened in a share $0.6$ of all the records. That is exactly A''s forecast, so A''s ECE\nis 0. B''s two bins are equally large, so its ECE is\n\n$$\\frac{|0.3 - 0.35| + |0.9 - 0.75|}{2} = 0.1$$\n\nA''s Brier score is\n$0.6 \\times 0.4^2 + 0.4 \\times 0.6^2 = 0.24$. B''s\nsquared errors add up to $15 \\times 0.65^2 + 35 \\times 0.35^2 + 45 \\times 0.25^2 + 5 \\times 0.75^2 = 16.25$, so its score is\n\n$$\\frac{16.25}{100} = 0.1625$$\n\nA is perfectly calibrated, and yet useless for telling one record from another. B has the worse ECE but the\nbetter Brier score, because it separates the groups. Never judge a forecaster by calibration alone.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(13,'ff44acb0f8656fbd2ef63f2871b3aa38d66cb6caf4745342feeba016e1cfce28','{"version":1,"title":"An interval from a list of residuals","item":{"prompt":"A model predicts a server''s latency on a request. To calibrate it, you record its absolute residuals on 4 held-out requests, which are exchangeable with new ones. You allow a miss rate of $\\alpha = 0.25$. The residuals are $1.6$, $3.8$, $2.5$, $2$.\n\nA split conformal interval is the prediction plus or minus the $k$-th smallest of these residuals, where $k$ is the lowest rank at which the interval covers a new case with probability at least $1 - \\alpha$. If no rank does, the interval runs from minus infinity to infinity.\n\nFor a new case the model predicts $9$. What is the interval?","parts":[{"name":"answer","prompt":"","answer":{"kind":"interval","low":"26/5","high":"64/5","rtol":"0","atol":"1/100","mistakes":[{"name":"omits-the-new-case","value":["13/2","23/2"],"feedback":"The new case takes a place in the ranking too, so there is one more place than there are residuals.","may_coincide":false},{"name":"full-width-for-half","value":["71/10","109/10"],"feedback":"An error can go either way, so use the whole residual on each side.","may_coincide":false},{"name":"skips-sorting","value":["7","11"],"feedback":"Sort the residuals before you count up to rank $k$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Sort the residuals, and work out which of them you need.","The rank is $k = \\lceil (n + 1)(1 - \\alpha) \\rceil$ for $n$ residuals, where the brackets round up."],"solution":"A new residual is equally likely to take any of 5 places among the 4 known ones, so rank $k$ covers it with probability $k / 5$. That must reach $0.75$, so round up:\n\n$$k = \\lceil 5 \\times 0.75 \\rceil = \\lceil 3.75 \\rceil = 4$$\n\nIn order, the residuals are $1.6$, $2$, $2.5$, $3.8$. Rank 4 is $3.8$, so the interval is\n\n$$9 \\pm 3.8 = [5.2,\\; 12.8]$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(14,'faad24f23321bf1047ed7bb1c099bae328d0a3c75b70bc34a51487751d8b4883','{"version":1,"title":"The steps of a split conformal interval","item":{"prompt":"You have 363 labelled cases, and want an interval for the price of a house that covers a new\ncase with probability at least 90%, whatever the model.\n\nWhich steps give a split conformal interval, and in what order?","parts":[{"name":"answer","prompt":"","answer":{"kind":"ordering","steps":[["Split the cases at random: 300 for training and 63 for calibration"],["Fit the model to the training cases"],["Find the absolute error on each calibration case"],["Let $q$ be the error of rank 58, counting from the smallest"],["For a new case, report the prediction $\\pm\\, q$"]],"distractors":["Find the absolute error on each training case","Fit the model to all the cases","Let $q$ be the error of rank 57, counting from the smallest"],"_shown":["Find the absolute error on each training case","Fit the model to all the cases","Let $q$ be the error of rank 57, counting from the smallest","Fit the model to the training cases","Find the absolute error on each calibration case","For a new case, report the prediction $\\pm\\, q$","Split the cases at random: 300 for training and 63 for calibration","Let $q$ be the error of rank 58, counting from the smallest"],"mistakes":[{"name":"calibrates-on-training","value":["Find the absolute error on each training case"],"feedback":"The model has seen those cases, so their errors are too small.","may_coincide":false},{"name":"omits-the-new-case","value":["Let $q$ be the error of rank 57, counting from the smallest"],"feedback":"The new case is ranked too, so the rank comes from $n + 1$.","may_coincide":false},{"name":"fits-on-calibration","value":["Fit the model to all the cases"],"feedback":"Calibration cases must be as unseen by the model as a new case is.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The guarantee needs the model to treat the calibration cases just as it treats a new one.","With $n$ calibration cases, the rank is $n + 1$ times the coverage, rounded up."],"solution":"Split first, and fit to the training cases alone. The 63 calibration errors and a new case''s error are then\nexchangeable, so the new one is equally likely to have any of the 64 ranks. Errors on cases that the\nmodel was fitted to would be too small.\n\nThe rank is $\\lceil 64 \\times 0.9 \\rceil = 58$, which covers with probability\n$58/64 = 0.90625$. Rank 57 would cover with probability\n$57/64 = 0.890625$, which is too little.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(15,'f9ceaf48714b7814a1ca60aa6f9ade5cb2c828da35ab0c923d8249f253b8a214','{"version":1,"title":"Draw the band of uncertainty","item":{"prompt":"A Gaussian process describes a reward against a sampling setting. Before any data, its grey band of two standard\ndeviations reaches 2 either side of 0. Its length-scale is 1: the curve''s values\nstay alike over about that distance. You then make four observations, each with noise of standard\ndeviation 0.15.\n\nThe line is the new mean. How wide is the band round it now? Draw it at the three places.","parts":[{"name":"answer","prompt":"","answer":{"kind":"heights","x":[0.5,2.0,9.0],"around":[0.506819,0.613143,-1.04662e-07],"y":[0.286196,0.867062,2.0],"features":[{"measure":"order","weight":1.0,"feedback":""},{"measure":"height","within":0.4,"weight":2.0,"feedback":""}],"start":[2.0,2.0,2.0],"axes":{"x":[0.0,10.0,false],"y":[-3.0,3.0,false]},"mistakes":[{"name":"one-width-everywhere","value":[0.4,0.4,0.4],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.1,1.1,1.1],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.8,1.8,1.8],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["At an observation, only its noise leaves you in doubt.","Several length-scales from every observation, the data say nothing. What is left?"],"solution":"The band reaches two posterior standard deviations either side of the mean.\n\n\n| Where | Setting | Reach |\n| --- | --- | --- |\n| At an observation | $0.5$ | $0.29$ |\n| In the gap | $2$ | $0.87$ |\n| Far away | $9$ | $2.00$ |\n\n\nAt an observation that is a little under twice the noise. In the gap, the observations on both sides still\nhelp. Several length-scales away they no longer do, and the band is the prior''s again.","figure":{"title":"Four observations, and the band before them","x_label":"Setting x","y_label":"Response","description":"The prior''s band runs from \u22122 to 2. The observations are at x = 0.5, 1, 3, 3.5.","x_range":[0.0,10.0],"y_range":[-3.0,3.0],"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0],"high":[2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0]},{"mark":"line","label":"New mean","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"y":[0.281939,0.355391,0.431773,0.506819,0.57595,0.634809,0.679791,0.70846,0.719773,0.714068,0.692833,0.658327,0.613143,0.559829,0.500636,0.437431,0.371775,0.305083,0.238807,0.17456,0.114126,0.0593547,0.0119623,-0.0267022,-0.0558602,-0.0754236,-0.0860026,-0.088803,-0.085439,-0.0777067,-0.0673632,-0.0559486,-0.0446734,-0.0343749,-0.0255343,-0.0183342,-0.0127376,-0.00856933,-0.00558614,-0.00353024,-0.00216376,-0.0012867,-0.000742579,-0.000416015,-0.000226294,-0.000119541,-6.13347e-05,-3.05708e-05,-1.48037e-05,-6.96538e-06,-3.18472e-06,-1.4151e-06,-6.11121e-07,-2.56518e-07,-1.04662e-07,-4.15106e-08,-1.60049e-08,-5.99916e-09,-2.18618e-09,-7.74565e-10,-2.6682e-10],"faint":false},{"mark":"points","label":"Observations","x":[0.5,1.0,3.0,3.5],"y":[0.5,0.7,0.25,0.05],"highlight":false}]},"reveal":{"outcome":"The band pinches at the data, swells in the gap, and far away is as wide as the prior''s.","illustration":"gaussian-process-clusters","settings":{"length_scale":1,"noise_sd":0.15,"x":[0.5,1.0,3.0,3.5],"y":[0.5,0.7,0.25,0.04999999999999999]},"marks":[{"mark":"band","label":"Posterior band","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-0.477671,-0.203272,0.0367758,0.220623,0.338595,0.396182,0.394078,0.329523,0.21487,0.0743722,-0.0652055,-0.180235,-0.253919,-0.278733,-0.257403,-0.202265,-0.133128,-0.0738537,-0.0469062,-0.0640677,-0.123229,-0.226842,-0.383035,-0.585366,-0.81547,-1.05275,-1.27884,-1.47972,-1.64672,-1.77662,-1.87089,-1.93428,-1.9733,-1.99478,-2.00479,-2.00808,-2.00795,-2.00646,-2.00471,-2.00319,-2.00204,-2.00124,-2.00073,-2.00041,-2.00022,-2.00012,-2.00006,-2.00003,-2.00001,-2.00001,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0],"high":[1.04155,0.914055,0.82677,0.793015,0.813305,0.873436,0.965504,1.0874,1.22468,1.35376,1.45087,1.49689,1.4802,1.39839,1.25867,1.07713,0.876678,0.684019,0.52452,0.413187,0.351481,0.345551,0.406959,0.531961,0.70375,0.901903,1.10684,1.30211,1.47584,1.62121,1.73616,1.82238,1.88395,1.92603,1.95372,1.97141,1.98248,1.98933,1.99354,1.99613,1.99771,1.99867,1.99924,1.99958,1.99977,1.99988,1.99994,1.99997,1.99999,1.99999,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0]}]}}}');
INSERT INTO "snapshots" VALUES(16,'1a388c7ec878f809cb9fe33eca07418e0a99a68ac66b8dedba0b2cc31a92fba1','{"version":1,"title":"Sketch the held-out error","item":{"prompt":"A linear model predicts a document''s quality from 32 features, and is fitted to only 40 simulated\nexamples. A ridge penalty $\\lambda$ shrinks its weights toward 0. The figure shows its error on the examples\nthat it was fitted to.\n\nNow leave each example out in turn, and predict it from the rest. Sketch that **held-out error** across\nthe whole figure. Its shape counts, and where it is lowest, but not its exact height.","parts":[{"name":"answer","prompt":"","answer":{"kind":"curve","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"given":0,"y":[4.54861,4.54829,4.5476,4.54612,4.54293,4.5361,4.52153,4.49079,4.42743,4.30274,4.07741,3.72379,3.26971,2.81444,2.47161,2.30139,2.29798,2.43488,2.72674,3.23902,4.04436,5.09027,6.13818,6.94828,7.45642,7.73355,7.87301,7.94031,7.97213,7.98703,7.99397],"features":[{"measure":"height","above":[[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],[0.659663,0.659663,0.659663,0.659663,0.659663,0.659663,0.659663,0.659664,0.659667,0.659682,0.659743,0.659979,0.660772,0.663167,0.670213,0.69063,0.744176,0.867082,1.12024,1.60418,2.4667,3.78139,5.13818,5.94828,6.45642,6.73355,6.87301,6.94031,6.97213,6.98703,6.99397]],"weight":1.0,"feedback":"Unseen examples are harder than fitted ones."},{"measure":"shape","weight":1.0,"feedback":""},{"measure":"dip","factor":10.0,"weight":1.0,"feedback":""}],"start":null,"axes":{"x":[0.0001,1000000.0,true],"y":[0.0,12.0,false]},"mistakes":[{"name":"held-out-follows-training","value":[1.65966,1.65966,1.65966,1.65966,1.65966,1.65966,1.65966,1.65966,1.65967,1.65968,1.65974,1.65998,1.66077,1.66317,1.67021,1.69063,1.74418,1.86708,2.12024,2.60418,3.4667,4.78139,6.31257,7.63098,8.5129,9.01067,9.26549,9.38948,9.44834,9.47594,9.48881],"feedback":"With almost no penalty the model fits the noise. That lowers the training error, but it raises the held-out error.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With almost no penalty, 32 weights can fit the noise in 40 examples. Does that help?","The best penalty gives up a little of the fit to the training examples, but not much."],"solution":"With a tiny penalty the model **overfits**: it follows the noise, and predicts new examples badly. With a\nhuge one it **underfits**: it predicts 0 for everything, and the two errors meet. The best penalty lies\nbetween, about where the training error starts to climb.\n\n\n| Penalty | Training error | Held-out error |\n| --- | --- | --- |\n| $0.0001$ | $0.2$ | $4.5$ |\n| $22$ | $0.2$ | $2.3$ |\n| $1000000$ | $8.0$ | $8.0$ |","figure":{"title":"Error against the penalty","x_label":"Penalty \u03bb","y_label":"Mean squared error","description":"Training error is level at 0.2, starts to climb near \u03bb = 1e+02, is halfway up near 2.2e+03, and ends at 8.0.","x_range":[0.0001,1000000.0],"y_range":[0.0,12.0],"log_x":true,"log_y":false,"marks":[{"mark":"line","label":"Training error","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"y":[0.159663,0.159663,0.159663,0.159663,0.159663,0.159663,0.159663,0.159664,0.159667,0.159682,0.159743,0.159979,0.160772,0.163167,0.170213,0.19063,0.244176,0.367082,0.620238,1.10418,1.9667,3.28139,4.81257,6.13098,7.0129,7.51067,7.76549,7.88948,7.94834,7.97594,7.98881],"faint":false}]},"reveal":{"outcome":"The held-out error falls and then rises. It is lowest near $\\lambda = 22$, which the training error would never choose.","illustration":null,"settings":{},"marks":[{"mark":"line","label":"Held-out error","x":[0.0001,0.000215443,0.000464159,0.001,0.00215443,0.00464159,0.01,0.0215443,0.0464159,0.1,0.215443,0.464159,1.0,2.15443,4.64159,10.0,21.5443,46.4159,100.0,215.443,464.159,1000.0,2154.43,4641.59,10000.0,21544.3,46415.9,100000.0,215443.0,464159.0,1000000.0],"y":[4.54861,4.54829,4.5476,4.54612,4.54293,4.5361,4.52153,4.49079,4.42743,4.30274,4.07741,3.72379,3.26971,2.81444,2.47161,2.30139,2.29798,2.43488,2.72674,3.23902,4.04436,5.09027,6.13818,6.94828,7.45642,7.73355,7.87301,7.94031,7.97213,7.98703,7.99397],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(17,'2ca9ab879a3f032be321cabf2f0d6fcb0b4e4d78627d8723e7268f7fb37c63c5','{"version":1,"title":"When the MAP and the MLE agree","item":{"prompt":"You predict the change in a run''s validation loss, $y$, from the change in its log learning rate, $x$. The model is $y = bx$ plus independent normal noise, with no intercept. The noise variance is $\\sigma^2$, and the maximum likelihood estimate (MLE)\nof $b$ is 2. Write\n$\\mathcal{N}(m, v)$ for a normal distribution with mean $m$ and variance $v$.\n\nIn which of these cases does the maximum a posteriori (MAP) estimate equal the MLE, or approach it in\nthe limit?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["A flat prior over all values of $b$"],"options":["Prior $\\mathcal{N}(0, 1)$","A flat prior over all values of $b$","Prior $\\mathcal{N}(0, 1)$, as $\\sigma^2 \\to \\infty$","Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to 0$","Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 = \\sigma^2 \\to \\infty$"],"shuffle":true,"mistakes":[{"name":"overlooks-prior-pull","value":"Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 = \\sigma^2 \\to \\infty$","feedback":"Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 = \\sigma^2 \\to \\infty$: this does not give the MLE. The penalty $\\sigma^2 / \\tau^2$ stays at 1.","may_coincide":false},{"name":"overlooks-prior-pull","value":"Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to 0$","feedback":"Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to 0$: this does not give the MLE. The penalty grows without limit, and the MAP goes to 0.","may_coincide":false},{"name":"overlooks-prior-pull","value":"Prior $\\mathcal{N}(0, 1)$","feedback":"Prior $\\mathcal{N}(0, 1)$: this does not give the MLE. The prior pulls the estimate part of the way to 0.","may_coincide":false},{"name":"overlooks-prior-pull","value":"Prior $\\mathcal{N}(0, 1)$, as $\\sigma^2 \\to \\infty$","feedback":"Prior $\\mathcal{N}(0, 1)$, as $\\sigma^2 \\to \\infty$: this does not give the MLE. The data lose all their weight, and the MAP goes to 0.","may_coincide":false},{"name":"prior-always-pulls","value":"A flat prior over all values of $b$","feedback":"A flat prior over all values of $b$: this gives the MLE too. The posterior has the shape of the likelihood.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The MAP maximizes likelihood times prior. When does the prior fail to move the peak?","Under $\\mathcal{N}(0, \\tau^2)$ the MAP is the MLE times $\\sum x^2 / (\\sum x^2 + \\sigma^2 / \\tau^2)$."],"solution":"The two agree when the prior does not move the likelihood''s peak, or has no weight left.\n\n- A flat prior over all values of $b$: **yes**. The posterior has the shape of the likelihood.\n- Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 = \\sigma^2 \\to \\infty$: **no**. The penalty $\\sigma^2 / \\tau^2$ stays at 1.\n- Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to 0$: **no**. The penalty grows without limit, and the MAP goes to 0.\n- Prior $\\mathcal{N}(0, 1)$: **no**. The prior pulls the estimate part of the way to 0.\n- Prior $\\mathcal{N}(0, 1)$, as $\\sigma^2 \\to \\infty$: **no**. The data lose all their weight, and the MAP goes to 0.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(18,'c377786e9a4ef352dc8118ffc02c6b6689c114a8d6ba9c043721de4b55bec2b0','{"version":1,"title":"The posterior covariance of an intercept and a slope","item":{"prompt":"A lab models a sensor''s drift $y$ against the temperature $x$, measured from its set point. The model is $y = a + bx$ plus normal noise of variance 4. Before any\ndata, $a$ and $b$ are independent and normal, each with mean 0 and variance 4.\n\nOne $y$ is then observed at each of $x = -1$, $0$ and $3$. Take the coefficients in the\norder $(a, b)$.","parts":[{"name":"precision","prompt":"What is their posterior precision matrix?","answer":{"kind":"matrix","rows":[["1","1/2"],["1/2","11/4"]],"by_entry":true,"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":[["3/4","1/2"],["1/2","5/2"]],"feedback":"The prior adds its precision too.","may_coincide":false},{"name":"variance-for-precision","value":[["19/4","1/2"],["1/2","13/2"]],"feedback":"The diagonal gains the prior''s precision, which is 1 over its variance.","may_coincide":false},{"name":"ignores-noise","value":[["13/4","2"],["2","41/4"]],"feedback":"Noisier data add less precision.","may_coincide":false}]},"weight":"1","carried":null},{"name":"covariance","prompt":"What is their posterior covariance matrix?","answer":{"kind":"matrix","rows":[["11/10","-1/5"],["-1/5","2/5"]],"by_entry":false,"rtol":"1/100","atol":"0","mistakes":[{"name":"inverts-each-entry","value":[["1","2"],["2","4/11"]],"feedback":"A matrix is not inverted entry by entry.","may_coincide":false},{"name":"keeps-off-diagonal-sign","value":[["11/10","1/5"],["1/5","2/5"]],"feedback":"In the inverse of a $2 \\times 2$ matrix, the entries off the diagonal change sign.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Precisions add. The data''s is $X^\\top X / \\sigma^2$, where each row of $X$ is $(1, x)$.","The prior''s precision is diagonal. The covariance is the inverse of the sum."],"solution":"Each row of $X$ is $(1, x)$, so $X^\\top X$ holds $n$, $\\sum x$ and $\\sum x^2$. The precision is the data''s\nplus the prior''s:\n\n$$\\frac{1}{4} \\begin{pmatrix}3 & 2 \\\\ 2 & 10\\end{pmatrix} + \\frac{1}{4} I = \\begin{pmatrix}1 & 0.5 \\\\ 0.5 & 2.75\\end{pmatrix}$$\n\nIts determinant is $\\frac{5}{2}$, and its inverse is the covariance:\n\n$$\\frac{2}{5} \\begin{pmatrix}2.75 & -0.5 \\\\ -0.5 & 1\\end{pmatrix} \\approx \\begin{pmatrix}1.1 & -0.2 \\\\ -0.2 & 0.4\\end{pmatrix}$$\n\nNo $y$ was needed: the observed values move the posterior, but only the inputs set its spread. The mean of\nthe $x$ values is above 0, so a steeper line needs a\nlower intercept, and the covariance of $a$ and $b$ is\nnegative.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(19,'b5144a9227f364b0070d5bbe4755fc0365077758ec8d5cf5f94b509fbabac3d1','{"version":1,"title":"Mark the next trial","item":{"prompt":"You are tuning a retrieval system''s passage length to maximize a rating of its answers. The figure shows your trials so far. The line is the result that a Gaussian process\nexpects at each setting, and the band reaches one standard deviation (sd) either side.\n\nThe upper confidence bound rule tries next the setting with the highest score. With $\\beta = 4$, the\nscore is the mean plus $\\sqrt{\\beta} = 2$ standard deviations. Mark the setting that it tries.","parts":[{"name":"answer","prompt":"","answer":{"kind":"position","key":8.7,"among":[],"axis":"x","features":[{"measure":"score","share":0.9,"of":[[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],[1.1053,0.966015,0.81975,0.669824,0.520264,0.375678,0.24107,0.121609,0.0224,-0.0515284,-0.07993,0.0753258,0.234414,0.377894,0.503459,0.610209,0.698379,0.769264,0.82515,0.869604,0.919915,1.04597,1.16791,1.26627,1.33665,1.37715,1.38797,1.37133,1.33135,1.27435,1.2199,1.22707,1.23977,1.24311,1.23522,1.21587,1.18586,1.14698,1.10184,1.05423,1.02007,1.05169,1.09281,1.12381,1.13768,1.12929,1.09522,1.03402,0.946407,0.835808,0.719768,0.658007,0.595859,0.518752,0.42571,0.317955,0.198351,0.0712227,-0.0578312,-0.181784,-0.279772,-0.271841,-0.22913,-0.171459,-0.106065,-0.0398468,0.0205952,0.0693141,0.10139,0.113493,0.119878,0.295863,0.499666,0.708356,0.915237,1.11455,1.30143,1.47198,1.62342,1.75407,1.86329,1.95142,2.01959,2.06954,2.10348,2.12386,2.13323,2.13404,2.12859,2.11891,2.10668,2.09328,2.07975,2.06682,2.05497,2.04446,2.0354,2.02778,2.0215,2.01642,2.01238]],"weight":1.0,"feedback":""}],"start":null,"axes":{"x":[0.0,10.0,false],"y":[-2.0,4.5,false]},"mistakes":[{"name":"takes-best-mean","value":2.7,"feedback":"The mean is high there, but the band is narrow, so the bonus for exploring is small.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["A setting can score well by being promising, by being unknown, or by some of each.","Picture the band 2 times as wide. Where is its upper edge highest?"],"solution":"The score is the upper edge of a band 2 times as wide as the one shown. Here is its highest point,\nand then the setting with the highest mean.\n\n\n| Setting | Mean | Sd | Score |\n| --- | --- | --- | --- |\n| $8.7$ | $0.23$ | $0.95$ | $2.13$ |\n| $2.7$ | $1.24$ | $0.07$ | $1.37$ |","figure":{"title":"What the trials so far suggest","x_label":"Setting x","y_label":"Result","description":"The mean and its standard deviation at each x. 0: -0.3 \u00b1 0.7; 0.5: -0.3 \u00b1 0.4; 1: -0.1 \u00b1 0.0; 1.5: 0.4 \u00b1 0.1; 2: 0.9 \u00b1 0.0; 2.5: 1.2 \u00b1 0.1; 3: 1.2 \u00b1 0.0; 3.5: 1.1 \u00b1 0.1; 4: 1.0 \u00b1 0.0; 4.5: 1.0 \u00b1 0.1; 5: 0.7 \u00b1 0.0; 5.5: 0.1 \u00b1 0.1; 6: -0.3 \u00b1 0.0; 6.5: -0.3 \u00b1 0.1; 7: 0.1 \u00b1 0.0; 7.5: 0.4 \u00b1 0.4; 8: 0.4 \u00b1 0.7; 8.5: 0.3 \u00b1 0.9; 9: 0.1 \u00b1 1.0; 9.5: 0.0 \u00b1 1.0; 10: 0.0 \u00b1 1.0.","x_range":[0.0,10.0],"y_range":[-2.0,4.5],"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"Mean \u00b1 1 sd","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"low":[-1.02631,-0.980907,-0.923834,-0.854789,-0.77389,-0.681704,-0.579252,-0.467991,-0.349773,-0.226923,-0.109927,-0.0688026,-0.0151784,0.0585598,0.150944,0.259371,0.380332,0.509582,0.642299,0.773092,0.889921,0.954799,1.00511,1.04862,1.08627,1.11851,1.14551,1.16721,1.18334,1.19318,1.1899,1.14729,1.09689,1.04964,1.00968,0.979909,0.962021,0.95641,0.962104,0.976536,0.990081,0.973998,0.953078,0.933242,0.913842,0.893332,0.869675,0.840548,0.803524,0.756023,0.689775,0.576838,0.44785,0.314639,0.183247,0.0593092,-0.05203,-0.146425,-0.220633,-0.272958,-0.309767,-0.368352,-0.411981,-0.431141,-0.424111,-0.390685,-0.331919,-0.25002,-0.148202,-0.0306356,0.0898806,0.120469,0.127493,0.118755,0.0949154,0.0571722,0.00727224,-0.0526355,-0.120165,-0.192855,-0.268313,-0.344334,-0.418989,-0.490682,-0.558172,-0.620577,-0.677346,-0.728223,-0.773195,-0.812443,-0.846287,-0.875144,-0.899484,-0.919801,-0.936587,-0.950317,-0.961434,-0.970344,-0.977413,-0.982962,-0.987274],"high":[0.39476,0.317041,0.238555,0.161619,0.0888794,0.0232176,-0.0323711,-0.074924,-0.101658,-0.109993,-0.089929,0.027283,0.151217,0.271449,0.385954,0.493263,0.592363,0.682703,0.7642,0.837434,0.909917,1.01558,1.11364,1.19372,1.25319,1.29094,1.30715,1.30329,1.28202,1.24729,1.2099,1.20048,1.19215,1.17862,1.16004,1.13721,1.11125,1.08346,1.05526,1.02833,1.01008,1.02579,1.04623,1.06029,1.06307,1.05064,1.02004,0.969529,0.898779,0.809213,0.70977,0.630951,0.546522,0.450714,0.344889,0.23174,0.114891,-0.00132661,-0.112099,-0.212175,-0.28977,-0.304011,-0.290081,-0.25802,-0.21208,-0.156793,-0.0969096,-0.0371306,0.0181929,0.0654499,0.109879,0.237398,0.375608,0.511822,0.641797,0.762093,0.870042,0.963773,1.04222,1.10509,1.15276,1.18617,1.20673,1.21613,1.21626,1.20905,1.19637,1.17995,1.16133,1.14179,1.12236,1.10381,1.08667,1.07128,1.05778,1.0462,1.03646,1.02841,1.02186,1.01662,1.0125]},{"mark":"line","label":"Mean \u00b1 1 sd","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"y":[-0.315776,-0.331933,-0.34264,-0.346585,-0.342505,-0.329243,-0.305812,-0.271457,-0.225716,-0.168458,-0.099928,-0.0207598,0.0680192,0.165004,0.268449,0.376317,0.486348,0.596143,0.70325,0.805263,0.899919,0.98519,1.05937,1.12117,1.16973,1.20472,1.22633,1.23525,1.23268,1.22024,1.1999,1.17388,1.14452,1.11413,1.08486,1.05856,1.03663,1.01993,1.00868,1.00243,1.00008,0.999896,0.999656,0.996766,0.988456,0.971984,0.944856,0.905039,0.851151,0.782618,0.699773,0.603894,0.497186,0.382677,0.264068,0.145524,0.0314303,-0.0738759,-0.166366,-0.242567,-0.299769,-0.336182,-0.351031,-0.34458,-0.318096,-0.273739,-0.214414,-0.143575,-0.0650047,0.0174072,0.0998796,0.178934,0.25155,0.315289,0.368356,0.409633,0.438657,0.455569,0.46103,0.456119,0.442223,0.420919,0.393869,0.362725,0.329045,0.294236,0.259511,0.225864,0.194068,0.164673,0.138035,0.114331,0.0935937,0.0757388,0.0605974,0.0479423,0.0375119,0.0290305,0.0222239,0.0168309,0.0126109],"faint":false},{"mark":"points","label":"Trials","x":[1.0,2.0,3.0,4.0,5.0,6.0,7.0],"y":[-0.1,0.9,1.2,1.0,0.7,-0.3,0.1],"highlight":false}]},"reveal":{"outcome":"It tries $x = 8.7$. The mean is lower there, but the bonus for doubt is large.","illustration":"bayesian-optimization-next","settings":{"beta":4,"x":[1.0,2.0,3.0,4.0,5.0,6.0,7.0],"y":[-0.1,0.9,1.2,1.0,0.7,-0.3,0.1]},"marks":[{"mark":"line","label":"Score","x":[0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2.0,2.1,2.2,2.3,2.4,2.5,2.6,2.7,2.8,2.9,3.0,3.1,3.2,3.3,3.4,3.5,3.6,3.7,3.8,3.9,4.0,4.1,4.2,4.3,4.4,4.5,4.6,4.7,4.8,4.9,5.0,5.1,5.2,5.3,5.4,5.5,5.6,5.7,5.8,5.9,6.0,6.1,6.2,6.3,6.4,6.5,6.6,6.7,6.8,6.9,7.0,7.1,7.2,7.3,7.4,7.5,7.6,7.7,7.8,7.9,8.0,8.1,8.2,8.3,8.4,8.5,8.6,8.7,8.8,8.9,9.0,9.1,9.2,9.3,9.4,9.5,9.6,9.7,9.8,9.9,10.0],"y":[1.1053,0.966015,0.81975,0.669824,0.520264,0.375678,0.24107,0.121609,0.0224,-0.0515284,-0.07993,0.0753258,0.234414,0.377894,0.503459,0.610209,0.698379,0.769264,0.82515,0.869604,0.919915,1.04597,1.16791,1.26627,1.33665,1.37715,1.38797,1.37133,1.33135,1.27435,1.2199,1.22707,1.23977,1.24311,1.23522,1.21587,1.18586,1.14698,1.10184,1.05423,1.02007,1.05169,1.09281,1.12381,1.13768,1.12929,1.09522,1.03402,0.946407,0.835808,0.719768,0.658007,0.595859,0.518752,0.42571,0.317955,0.198351,0.0712227,-0.0578312,-0.181784,-0.279772,-0.271841,-0.22913,-0.171459,-0.106065,-0.0398468,0.0205952,0.0693141,0.10139,0.113493,0.119878,0.295863,0.499666,0.708356,0.915237,1.11455,1.30143,1.47198,1.62342,1.75407,1.86329,1.95142,2.01959,2.06954,2.10348,2.12386,2.13323,2.13404,2.12859,2.11891,2.10668,2.09328,2.07975,2.06682,2.05497,2.04446,2.0354,2.02778,2.0215,2.01642,2.01238],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(20,'05d149114a3fa6773b3e4acb5219ec1f317854334958da0d30cfa102bff794e2','{"version":1,"title":"Add, then double","item":{"prompt":"Take 90 and 41.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"131","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"262","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 131 and 262.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(21,'58e9a16e3fbe3b2f3603b043d83d466e3af2de4f5ec49c89d6bf72e07304b3f8','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 36 + 82?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"118","mistakes":[{"name":"multiplies","value":"2952","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 118.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(22,'dad8825e3aa29d2c62f77e3cd5089222eefa11267984c7133564e7bca56a1f76','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 176?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2"],"options":["2","5","7","3"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(23,'592bdd7caff8649a6309877a96a05eb6862a3ca4fdaba8eab7bf8574423f8b42','{"version":1,"title":"Add, then double","item":{"prompt":"Take 26 and 97.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"123","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"246","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 123 and 246.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(24,'5993b2aba98009f0e7ab6604af6729d2a022f77f9945fc4b6602a2db18225151','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 17 + 71?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"88","mistakes":[{"name":"multiplies","value":"1207","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 88.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(25,'e1c5fec9dd16017f1abb03b22b51f13c939ce501d568c7667c1e80977db202dd','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 100?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["5","2"],"options":["5","2","3","7"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(26,'f63f8a24a3df69a4ef352ef0666b540fe9a1dffd8da0d4a6011e6d1a197fd48a','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 34 + 88?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"122","mistakes":[{"name":"multiplies","value":"2992","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 122.","figure":null,"reveal":null}}');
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
INSERT INTO "staged_tasks" VALUES(4,20,NULL,0);
CREATE TABLE tasks (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id INTEGER NOT NULL, 
	variant_id INTEGER NOT NULL, 
	sitting_id INTEGER, 
	points TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	hints_seen INTEGER NOT NULL, 
	served_at DATETIME NOT NULL, 
	finished_at DATETIME, question INTEGER, late_percent INTEGER, 
	CONSTRAINT fk_tasks_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tasks_sitting_id FOREIGN KEY(sitting_id) REFERENCES sittings (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tasks_variant_id FOREIGN KEY(variant_id) REFERENCES variants (id)
);
INSERT INTO "tasks" VALUES(1,2,1,NULL,'1','',1,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(2,4,2,NULL,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(3,3,4,1,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(4,3,3,1,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(5,3,5,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(6,3,6,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(7,3,7,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(8,3,8,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(9,3,9,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(10,3,10,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(11,3,11,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(12,3,12,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(13,3,13,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(14,3,14,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(15,3,15,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(16,3,16,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(17,3,17,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(18,3,18,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(19,3,19,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(20,2,20,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(21,2,22,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(22,2,21,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(23,3,23,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(24,3,24,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(25,3,25,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
CREATE TABLE terms_log (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	quiz_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	what TEXT NOT NULL, 
	by_id INTEGER, 
	by_command BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_terms_log_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_terms_log_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_terms_log_by_id FOREIGN KEY(by_id) REFERENCES people (id) ON DELETE SET NULL
);
INSERT INTO "terms_log" VALUES(1,1,3,'Reopened an attempt',1,0,'2027-03-01 12:00:00.000000');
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
INSERT INTO "throttles" VALUES('eea8a7d4971fbd5d09af84c5da1cb121',17,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('e301ec473bc85e78b5aba9c2090fed23',15,'2027-03-01 12:01:00.000000');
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
INSERT INTO "variants" VALUES(1,'f327ac105045d84d2933d707ebe6ae79d7ed1b6ea07a9331edee9e9a64f15558','add','sums','check','{"a":54,"b":50}',1);
INSERT INTO "variants" VALUES(2,'856c4cc353c15ad60280494ae7bb1be16142555049d11a3ccfbaec74f2a7b9a7','third','shares','check','{"n":273}',2);
INSERT INTO "variants" VALUES(3,'721b1eb8aa777a4da4a8fa557c8794b78db4b13c8752e9e9d36ff72c20d335c8','add','sums','check','{"a":61,"b":96}',3);
INSERT INTO "variants" VALUES(4,'90ece0a1f84384c23b8a9e93699ca00b6e2f8fe766d6e8057d1685f1b6584d2f','sum-parity','sums','predict','{"a":69,"b":62}',4);
INSERT INTO "variants" VALUES(5,'714f998f828ba6f4c0dbf0a7639c313a864c9b60564a58e05c9c45e398ab7880','beta-design-a-prior','beta-update','check','{"mean":{"fraction":"1/5"},"run":4,"rise":{"fraction":"1/10"},"story":["the share of seeds that sprout","seeds","sprout"]}',5);
INSERT INTO "variants" VALUES(6,'5f6d9004cab1cabb782b70f96e23427f2ad251aa8c1a798fc84cbcc619edd053','beta-draw-belief','beta-update','predict','{"worth":20,"tries":20,"tenths_expected":2,"tenths_seen":7,"story":["does a robot arm manage to pick up a cup","tries"]}',6);
INSERT INTO "variants" VALUES(7,'2b124416b569b899001bfaba8accc2a5683963e0d80b16aa453c5a902510d4c9','beta-mean-formula','beta-update','check','{"a":4,"b":5,"n":6,"story":["a model''s replies are valid JSON","request"]}',7);
INSERT INTO "variants" VALUES(8,'eb6eef5739409b64e0d5f674d869e49a8ed2ae4187b7b6a5f0ae946f98bca7d7','beta-next-success','beta-update','check','{"a":1,"b":8,"n":8,"s":6,"story":["a training job finishes without diverging","run"]}',8);
INSERT INTO "variants" VALUES(9,'7049756f7d5f859125b9a179f4b47b0738e99e7786658465824f17848e698128','beta-stronger-prior','beta-update','predict','{"outcome":"It falls","a":2,"b":1,"n":12,"c":10,"s":11,"story":["a code model''s solutions pass their unit tests","solution"]}',9);
INSERT INTO "variants" VALUES(10,'87bcfbe93c34f2ace88ed6071e588616029f4b3b183aa9e9dc08f6dc0b1bf809','beta-two-rates','beta-update','check','{"a":1,"b":4,"few":4,"many":22,"fails":4,"story":"translation models"}',10);
INSERT INTO "variants" VALUES(11,'5153ec3ebc79f383639942a651ff35c54d4846273b2ff85e5fdc5d12981a3106','calibration-read-diagram','calibration','check','{"outcome":"Too high","frequency_0":{"fraction":"1/5"},"frequency_1":{"fraction":"1/5"},"frequency_2":{"fraction":"1/5"},"frequency_3":{"fraction":"1"},"frequency_4":{"fraction":"1"},"asked":1,"records":50,"story":"an email is spam"}',11);
INSERT INTO "variants" VALUES(12,'5782b19decca1bce2bb297756e8e69b140a7977c1c920d7ea07ccea1987b13bf','calibration-useless-forecaster','calibration','check','{"size":50,"low":{"fraction":"3/10"},"high":{"fraction":"9/10"},"low_error":0.05,"high_error":-0.15,"story":"a code patch will pass its tests"}',12);
INSERT INTO "variants" VALUES(13,'ea64f1d65052f5e319c2da60fb2d30e2c6695ee29747c3cb7c14c665d2d39817','conformal-interval','conformal','check','{"prediction":9,"n":4,"alpha":0.25,"tenths":[16,38,25,20],"story":["a server''s latency on a request","requests"]}',13);
INSERT INTO "variants" VALUES(14,'d8cb5ab6d68c6c310b9200740dfa77d0131a585bad0bb59bbecda2389072023c','conformal-procedure','conformal','check','{"n":63,"training":300,"percent":90,"story":"the price of a house"}',14);
INSERT INTO "variants" VALUES(15,'cbe1fdcaba4d66885719bafbebdd989d369f70887d1064cb7f204c59addbf2aa','gp-draw-band','gaussian-process','predict','{"first":0.5,"gap":2,"seen":0.5,"mirrored":false,"left":{"fraction":"1/2"},"right":{"fraction":"1/4"},"length_scale":1,"noise_sd":0.15,"story":"a reward against a sampling setting"}',15);
INSERT INTO "variants" VALUES(16,'a4317f6b7c0c0319266a96e410ed519fafddede44247cc6e150f5780f4e84ef4','loo-sketch-held-out','leave-one-out','predict','{"data":256,"log_scale":{"fraction":"1/2"},"story":"predicts a document''s quality"}',16);
INSERT INTO "variants" VALUES(17,'d7a37fc7ef593d92c01a1433ac8fb2929410363497abf6a97374c77c91718640','ridge-map-meets-mle','ridge-map','check','{"mle":2,"variance":1,"count":1,"meets":["flat"],"misses":["both","tight","fixed","noisy"],"story":["the change in a run''s validation loss","the change in its log learning rate"]}',17);
INSERT INTO "variants" VALUES(18,'351c579b17975a136d15e64c1d8d251dc8bba549e1a770f57b9834659c94142c','ridge-posterior-covariance','ridge-map','check','{"xs":[-1,3,0],"noise":{"fraction":"4"},"prior":{"fraction":"4"},"story":"A lab models a sensor''s drift $y$ against the temperature $x$, measured from its set point."}',18);
INSERT INTO "variants" VALUES(19,'4f52657f933d700b81118e54dcb01deb9b7cbd53a71d19913ce3b7fe97e61d48','ucb-mark-next','bayesian-optimization','predict','{"beta":4,"case":83,"story":"You are tuning a retrieval system''s passage length to maximize a rating of its answers."}',19);
INSERT INTO "variants" VALUES(20,'0ad6a92af53b850f4b1ee94b25f334555d11ff780dca6771752898a23db05eb2','add','sums','check','{"a":36,"b":82}',21);
INSERT INTO "variants" VALUES(21,'c39cec2d517c664f1e2424a105e762f4e63c50227160358e8a9265bfd5ee6ebf','divisors','shares','check','{"half":88}',22);
INSERT INTO "variants" VALUES(22,'e2e07d1fc560c480ebdcc079da9e7c1b90861344ce3dc3b951974a906bc98f2a','add-then-double','sums','check','{"a":90,"b":41}',20);
INSERT INTO "variants" VALUES(23,'09ea18fcd07f86008c88833cccfc2bead4f35d88804f05a89c5b9b54b1387604','add','sums','check','{"a":17,"b":71}',24);
INSERT INTO "variants" VALUES(24,'3b9420388ef6a2ac999963e0567bf3c2d5238fbf2a2329f7be22a9b41e43c0ac','add-then-double','sums','check','{"a":26,"b":97}',23);
INSERT INTO "variants" VALUES(25,'8c3af9be0bebf02096e770b033c534e27aee847973f78aecdd849cc3ff2a9ef2','divisors','shares','check','{"half":50}',25);
INSERT INTO "variants" VALUES(26,'aaec59b4eb6a889f979154780f01ad724e986f6010c15a16f23b21c94bf21f3f','add','sums','check','{"a":34,"b":88}',26);
CREATE TABLE votes (
	round_id INTEGER NOT NULL, 
	ballot INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	texts JSON NOT NULL, 
	at DATETIME NOT NULL, 
	task_id INTEGER, 
	CONSTRAINT pk_votes PRIMARY KEY (round_id, ballot, person_id), 
	CONSTRAINT fk_votes_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_votes_round_id FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE, 
	CONSTRAINT fk_votes_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "votes" VALUES(1,1,2,'["7"]','2027-03-01 12:00:00.000000',NULL);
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
CREATE INDEX ix_rounds_class_id ON rounds (class_id);
CREATE INDEX ix_rounds_withholds_variant_id ON rounds (withholds, variant_id);
CREATE INDEX ix_votes_person_id ON votes (person_id);
CREATE INDEX ix_votes_task_id ON votes (task_id);
CREATE INDEX ix_terms_log_quiz_id ON terms_log (quiz_id);
CREATE INDEX ix_terms_log_person_id ON terms_log (person_id);
CREATE INDEX ix_terms_log_by_id ON terms_log (by_id);
CREATE INDEX ix_quizzes_withholds_closes_at ON quizzes (withholds, closes_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('flags',1);
INSERT INTO "sqlite_sequence" VALUES('people',5);
INSERT INTO "sqlite_sequence" VALUES('classes',2);
INSERT INTO "sqlite_sequence" VALUES('faults',1);
INSERT INTO "sqlite_sequence" VALUES('snapshots',26);
INSERT INTO "sqlite_sequence" VALUES('variants',26);
INSERT INTO "sqlite_sequence" VALUES('tasks',25);
INSERT INTO "sqlite_sequence" VALUES('responses',26);
INSERT INTO "sqlite_sequence" VALUES('grades',30);
INSERT INTO "sqlite_sequence" VALUES('misreads',1);
INSERT INTO "sqlite_sequence" VALUES('sittings',3);
INSERT INTO "sqlite_sequence" VALUES('quizzes',1);
INSERT INTO "sqlite_sequence" VALUES('terms_log',1);
INSERT INTO "sqlite_sequence" VALUES('corrections',4);
INSERT INTO "sqlite_sequence" VALUES('rounds',1);
COMMIT;
