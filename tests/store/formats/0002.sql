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
INSERT INTO "classes" VALUES(1,'stats','stats','America/New_York','5XA7KB9Z',0,NULL);
INSERT INTO "classes" VALUES(2,'last-year','last-year','UTC','Z9S8EW5Q',0,'2027-03-01 12:00:00.000000');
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
INSERT INTO "drafts" VALUES(14,'["2728"]',NULL,1,'2027-03-01 12:00:00.000000');
INSERT INTO "drafts" VALUES(15,'["56", "112"]',NULL,1,'2027-03-01 12:00:00.000000');
INSERT INTO "drafts" VALUES(16,'["2"]',NULL,1,'2027-03-01 12:00:00.000000');
INSERT INTO "drafts" VALUES(17,'["100"]',NULL,1,'2027-03-01 12:00:00.000000');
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
INSERT INTO "grades" VALUES(12,12,16,'incorrect','0','mistake','','multiplies',NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(13,13,14,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(14,14,14,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(15,15,15,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(16,12,16,'correct','1','full-credit','This question was faulty.',NULL,1,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(17,12,16,'incorrect','0','mistake','','multiplies',2,'2027-03-01 12:00:00.000000');
INSERT INTO "grades" VALUES(18,12,16,'partial','1/3','override','','multiplies',3,'2027-03-01 12:00:00.000000');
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
INSERT INTO "links" VALUES('51c01ae3924b34bd8dcabd5d4ab1f8dd8418acf4b74264fbf8e18a90abf7e63a','reset',3,1,'2027-03-03 12:00:00.000000');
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
INSERT INTO "people" VALUES(2,'ana','Ana','$argon2id$v=19$m=19456,t=2,p=1$97WEJmVtUJ3gcBlLGTGGAg$4MPTT80PpCpGSLXvIStORErjkBLA3YT7igZTBYep9aU','student','2027-03-01 12:00:00.000000');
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
INSERT INTO "responses" VALUES(1,1,1,0,'5133',0,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(2,1,2,0,'146',1,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(3,5,1,0,'(5 + S)/25',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(4,6,1,0,'2/23',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(5,7,1,0,'It falls',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(6,8,1,0,'2',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(7,9,1,0,'[3.3, 8.7]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(8,10,1,0,'It keeps its width',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(9,11,1,0,'(1.625, 0.53125)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(10,12,1,0,'Prior $\mathcal{N}(0, \tau^2)$, as $\tau^2 \to \infty$',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(11,13,1,0,'Set A',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(12,14,1,0,'2728',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(13,15,1,0,'56',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(14,15,1,1,'112',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(15,16,1,0,'2',0,NULL,'2027-03-01 12:00:00.000000');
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
INSERT INTO "results" VALUES(14,2,16,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',1,0,3.33333333333333314829e-01,1,'multiplies',NULL,NULL,1,'1/3');
INSERT INTO "results" VALUES(15,2,14,'add-then-double','sums','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1');
INSERT INTO "results" VALUES(16,2,15,'divisors','shares','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1');
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('04c27b6ded228eba94e47b613b018de8594ba21c7cd2bbaca10be289ebea1ffa',4,'2027-08-28 12:00:00.000000');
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
INSERT INTO "snapshots" VALUES(1,'c21f1e9b7a936737cb7a683bdb1df69283064f951b7df96341e621f542fb1027','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 87 + 59?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"146","mistakes":[{"name":"multiplies","value":"5133","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 146.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(2,'b1506890ada1c3cfd1b158bdcf3f871a2c1097a81b0d16f7950152074e84c286','{"version":1,"title":"A third of a number","item":{"prompt":"What is a third of 797?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"797/3","rtol":"1/100","atol":"0","mistakes":[{"name":"multiplies","value":"2391","feedback":"Divide.","may_coincide":false}]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(3,'832a9235b8d75ad8e62b4eb24c6da0d8c8132fce3ffb4ef9c1fbe88c7cb1fa5b','{"version":1,"title":"Odd or even?","item":{"prompt":"Will 85 + 50 be odd or even?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"odd","options":["odd","neither","even"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":{"outcome":"The sum came out as 135.","illustration":null,"settings":{}}}}');
INSERT INTO "snapshots" VALUES(4,'9d618b65d9335962abac713832af835358267b7fcce01befc13606ac1f607347','{"version":1,"title":"Add, then double","item":{"prompt":"Take 86 and 44.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"130","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"260","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 130 and 260.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(5,'8609ff6896aadf2e09054b1bd7327be905030135aa6739d2f9b179fe150effbd','{"version":1,"title":"The posterior mean as a formula","item":{"prompt":"You are estimating how often a code model''s solutions pass their unit tests. Each solution succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(5, 6)$. You will observe 14 solutions.\n\nWrite the posterior mean of the rate in terms of $S$, the number of them that will succeed.","parts":[{"name":"answer","prompt":"","answer":{"kind":"expression","key":"(5 + S)/25","variables":{"S":["0","14"]},"mistakes":[{"name":"ignores-prior","value":"S/14","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"mode-for-mean","value":"(4 + S)/23","feedback":"That is where the posterior peaks. Its mean does not subtract 1 from each count.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With $S$ successes there are $14 - S$ failures.","Add each to its prior count, then take the mean."],"solution":"The posterior is $\\mathrm{Beta}(5 + S,\\; 20 - S)$. Its counts always add up to 25, so\n\n$$\\text{mean} = \\frac{5 + S}{25}$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(6,'3ac5c8d568ac88b3e691303301e44d275cca2e06b50424b373d632f601263925','{"version":1,"title":"Chance that the next trial succeeds","item":{"prompt":"You are estimating how often a training job finishes without diverging. Each run succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(1, 10)$. Of 12 runs, 1 succeeds.\n\nWhat is the probability that the next run succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"2/23","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"1/12","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"ignores-data","value":"1/11","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false},{"name":"mode-for-mean","value":"1/21","feedback":"That is the posterior''s peak. A prediction averages over every rate, so it uses the mean.","may_coincide":false},{"name":"trials-for-failures","value":"1/12","feedback":"The second count grows by the failures only, not by all the trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Treat the prior''s counts as earlier successes and failures.","The chance of a success is the posterior mean, and $\\mathrm{Beta}(p, q)$ has mean $p / (p + q)$."],"solution":"Add the successes, 1, to the first count and the failures, 11, to the second: the posterior is\n$\\mathrm{Beta}(2, 21)$. The chance of a success is its mean:\n\n$$\\frac{1 + 1}{1 + 10 + 12} \\approx 0.08696$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(7,'d480fed9a90db82b97a3d12fc16a71214387d937a3103bea95750577af9f2f70','{"version":1,"title":"A stronger prior, the same data","item":{"prompt":"You are estimating how often a model''s replies are valid JSON. Each request succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(3, 2)$. Of 12 requests, 12 succeed.\n\nA colleague has the same data, but both of their prior counts are 5 times yours:\n$\\mathrm{Beta}(15, 10)$. On moving from your prior to theirs, what happens to the probability\nthat the next request succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It falls","options":["It falls","It rises","It stays the same"],"shuffle":true,"mistakes":[{"name":"prior-pulls-up","value":"It rises","feedback":"A stronger prior pulls the estimate toward its own mean, which here is below the data''s fraction.","may_coincide":false},{"name":"ignores-prior-strength","value":"It stays the same","feedback":"The prior''s mean is the same, but it now counts for more trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Compare the prior''s mean with the fraction of successes in the data."],"solution":"Your estimate always lies somewhere from the data''s fraction to the prior mean. Larger prior counts act like\nmore earlier trials with the same mean, so they pull the estimate harder toward that mean. The prior mean, $\\frac{3}{5}$, is below the data''s fraction, $1$.\n\n$$\\text{yours} = \\frac{3 + 12}{3 + 2 + 12} \\approx 0.8824$$\n\n$$\\text{theirs} = \\frac{15 + 12}{15 + 10 + 12} \\approx 0.7297$$","figure":null,"reveal":{"outcome":"It falls. The prior mean, $\\frac{3}{5}$, is below the data''s fraction, $1$.","illustration":"beta-update-stronger","settings":{"factor":5,"a":3,"b":2,"n":12,"s":12}}}}');
INSERT INTO "snapshots" VALUES(8,'4e72cefa206b947ed376295b4929e6643ca69b98fda271d5ee735f9e369c1ea3','{"version":1,"title":"The bin that holds a forecast","item":{"prompt":"A model forecasts the probability that its answer to a question is correct. For a reliability diagram, you divide the range 0 to 1 into 10 equal bins, numbered\nupward from 1. Each bin holds its left edge but not its right, except that the last holds both.\n\nWhich bin holds a forecast of $0.14$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"2","mistakes":[{"name":"counts-from-zero","value":"1","feedback":"That is how many whole bins lie below the forecast.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["How wide is each bin?","Divide the forecast by the width to count the whole bins below it, then apply the rule for edges."],"solution":"Each bin is $1/10 = 0.1$ wide, and $0.14$ is $1.4$ times that.\nBin 2 runs from $0.1$ to $0.2$. The forecast lies between those edges.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(9,'21448bbac5d3147a62205b5b7f280041932f9fc6fa573e0280395ef65d718b64','{"version":1,"title":"An interval from a list of residuals","item":{"prompt":"A model predicts a server''s latency on a request. To calibrate it, you record its absolute residuals on 8 held-out requests, which are exchangeable with new ones. You allow a miss rate of $\\alpha = 0.3$. The residuals are $1$, $2.1$, $2.7$, $2$, $3.2$, $2.2$, $1.7$, $1.4$.\n\nA split conformal interval is the prediction plus or minus the $k$-th smallest of these residuals, where $k$ is the lowest rank at which the interval covers a new case with probability at least $1 - \\alpha$. If no rank does, the interval runs from minus infinity to infinity.\n\nFor a new case the model predicts $6$. What is the interval?","parts":[{"name":"answer","prompt":"","answer":{"kind":"interval","low":"33/10","high":"87/10","rtol":"0","atol":"1/100","mistakes":[{"name":"omits-the-new-case","value":["19/5","41/5"],"feedback":"The new case takes a place in the ranking too, so there is one more place than there are residuals.","may_coincide":false},{"name":"full-width-for-half","value":["93/20","147/20"],"feedback":"An error can go either way, so use the whole residual on each side.","may_coincide":false},{"name":"skips-sorting","value":["43/10","77/10"],"feedback":"Sort the residuals before you count up to rank $k$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Sort the residuals, and work out which of them you need.","The rank is $k = \\lceil (n + 1)(1 - \\alpha) \\rceil$ for $n$ residuals, where the brackets round up."],"solution":"A new residual is equally likely to take any of 9 places among the 8 known ones, so rank $k$ covers it with probability $k / 9$. That must reach $0.7$, so round up:\n\n$$k = \\lceil 9 \\times 0.7 \\rceil = \\lceil 6.3 \\rceil = 7$$\n\nIn order, the residuals are $1$, $1.4$, $1.7$, $2$, $2.1$, $2.2$, $2.7$, $3.2$. Rank 7 is $2.7$, so the interval is\n\n$$6 \\pm 2.7 = [3.3,\\; 8.7]$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(10,'b9a3c66897dbb44b4963432dcc6977b023098a2513fc3675414e6b64b21e1395','{"version":1,"title":"The band between two observations","item":{"prompt":"You model the change in a chatbot''s mean reward against its sampling temperature $x$ with a Gaussian process of prior mean $0$ and kernel\n\n$$k(x, x'') = \\exp\\left(-\\frac{(x - x'')^2}{2\\ell^2}\\right)$$\n\nThe length-scale is $\\ell = 0.25$, and observations have normal noise of variance $0.08$. The figure shows your five observations, at $x = 0.1$, $0.3$, $0.5$, $0.7$ and\n$0.9$, and a band of two posterior standard deviations either side of the mean.\n\nNow multiply every observed response by $0.25$, keep everything else as it is, and fit again. What happens to the band at $x = 0.2$, midway between two\nobservations?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It keeps its width","options":["It widens","It keeps its width","It narrows"],"shuffle":true,"mistakes":[{"name":"everything-scales-the-band","value":"It widens","feedback":"The responses move the band up or down, but do not set its width.","may_coincide":false},{"name":"everything-scales-the-band","value":"It narrows","feedback":"The responses move the band up or down, but do not set its width.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Recall what the formula for the posterior variance contains, and what it leaves out.","The data remove more of the prior''s variance when they are less noisy, and when the kernel ties them more closely to the new input."],"solution":"The band''s width is set by the curve''s posterior variance,\n\n$$s^2 = 1 - \\mathbf{k}^\\top (K + \\sigma^2 I)^{-1} \\mathbf{k}$$\n\nHere $K$ holds the kernel values among the observed inputs, $\\mathbf{k}$ those with the new input, and\n$\\sigma^2$ is the noise variance. The responses move the mean, but do not appear in the variance at all.\n\nFitting both ways gives $s \\approx 0.234$ at $x = 0.2$ before the change, and\n$s \\approx 0.234$ after it.","figure":{"title":"The fit before the change","x_label":"Input x","y_label":"Response","description":"A curve with a band passes near the responses 0.3, 0.7, -0.7, 0.1, -0.5.","x_range":null,"y_range":null,"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"Mean \u00b1 2 sd","x":[0.0,0.025,0.05,0.075,0.1,0.125,0.15,0.175,0.2,0.225,0.25,0.275,0.3,0.325,0.35,0.375,0.4,0.425,0.45,0.475,0.5,0.525,0.55,0.575,0.6,0.625,0.65,0.675,0.7,0.725,0.75,0.775,0.8,0.825,0.85,0.875,0.9,0.925,0.95,0.975,1.0],"low":[-0.720594,-0.540588,-0.373392,-0.226942,-0.107925,-0.0201937,0.0361051,0.0637335,0.0665203,0.0479419,0.0107229,-0.0428932,-0.110677,-0.190007,-0.277631,-0.369608,-0.46147,-0.548547,-0.62641,-0.691343,-0.740747,-0.773407,-0.789591,-0.790959,-0.780303,-0.761148,-0.737299,-0.712405,-0.689648,-0.671608,-0.660326,-0.657568,-0.66525,-0.685912,-0.723005,-0.780497,-0.861455,-0.966189,-1.09146,-1.23131,-1.37866],"high":[0.975045,0.943313,0.924986,0.921066,0.930916,0.95113,0.975165,0.994642,1.00166,0.990623,0.958871,0.906569,0.836157,0.751707,0.658269,0.561258,0.465948,0.377096,0.298689,0.233795,0.184473,0.151731,0.135508,0.134683,0.147115,0.169717,0.198601,0.22931,0.257185,0.277854,0.287822,0.285112,0.269894,0.244997,0.216055,0.190826,0.177387,0.181818,0.206919,0.252587,0.316982]},{"mark":"line","label":"Mean \u00b1 2 sd","x":[0.0,0.025,0.05,0.075,0.1,0.125,0.15,0.175,0.2,0.225,0.25,0.275,0.3,0.325,0.35,0.375,0.4,0.425,0.45,0.475,0.5,0.525,0.55,0.575,0.6,0.625,0.65,0.675,0.7,0.725,0.75,0.775,0.8,0.825,0.85,0.875,0.9,0.925,0.95,0.975,1.0],"y":[0.127226,0.201362,0.275797,0.347062,0.411495,0.465468,0.505635,0.529188,0.534092,0.519282,0.484797,0.431838,0.36274,0.28085,0.190319,0.0958249,0.00223877,-0.0857254,-0.16386,-0.228774,-0.278137,-0.310838,-0.327041,-0.328138,-0.316594,-0.295715,-0.269349,-0.241547,-0.216232,-0.196877,-0.186252,-0.186228,-0.197678,-0.220457,-0.253475,-0.294836,-0.342034,-0.392186,-0.44227,-0.489363,-0.530837],"faint":false},{"mark":"points","label":"Observations","x":[0.1,0.3,0.5,0.7,0.9],"y":[0.3,0.7,-0.7,0.1,-0.5],"highlight":false},{"mark":"rule","label":"","x":0.2,"y":null}]},"reveal":{"outcome":"It keeps its width. The responses move the mean, but do not appear in the variance at all.","illustration":"gaussian-process-change","settings":{"length_factor":{"fraction":"1"},"noise_factor":{"fraction":"1"},"response_factor":{"fraction":"1/4"},"x":[{"fraction":"1/10"},{"fraction":"3/10"},{"fraction":"1/2"},{"fraction":"7/10"},{"fraction":"9/10"}],"y":[{"fraction":"3/10"},{"fraction":"7/10"},{"fraction":"-7/10"},{"fraction":"1/10"},{"fraction":"-1/2"}],"at":{"fraction":"1/5"},"length_scale":{"fraction":"1/4"},"noise_variance":{"fraction":"2/25"}}}}}');
INSERT INTO "snapshots" VALUES(11,'5d7e2c2c70ea7c5e965553af2b0d2e3af73d951bef14bb16553b6f55f324177e','{"version":1,"title":"One leapfrog step","item":{"prompt":"Hamiltonian Monte Carlo samples $\\theta$, a model''s skill on a benchmark, by moving it as a particle of unit mass with momentum $r$. The potential energy is $U = \\theta^2/2$, and the total energy is $H = U + r^2/2$. The position changes at the rate $r$, and the momentum at the rate $-dU/d\\theta$. A leapfrog step is a half-step of the momentum, a full step of the position, then another half-step of the momentum.\n\nThe particle is at $\\theta = -1$ with $r = 1$. What is $(\\theta, r)$ after one leapfrog step of size\n$1.5$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"vector","keys":["13/8","17/32"],"rtol":"1/100","atol":"1/100","mistakes":[{"name":"skips-last-half-step","value":["13/8","7/4"],"feedback":"The momentum still needs its second half-step.","may_coincide":false},{"name":"euler-for-leapfrog","value":["1/2","5/2"],"feedback":"That is a plain Euler step. Leapfrog uses the slope twice, at the old position and at the new.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The slope of $U$ is $\\theta$. A half-step takes half the step size, times the slope, from the momentum.","Move the position with the halfway momentum. Then use the new position for the second half-step."],"solution":"The slope of $U$ is $\\theta$, and half the step size is $0.75$. First the momentum takes a\nhalf-step:\n\n$$1 - 0.75 \\times (-1) = 1.75$$\n\nThe position takes a full step with that momentum:\n\n$$\\theta = -1 + 1.5 \\times 1.75 = 1.625$$\n\nThe second half-step uses the slope at the new position:\n\n$$r = 1.75 - 0.75 \\times 1.625 = 0.53125$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(12,'b6f729e4f9b0f3c15d30065034c1d55ebe8dc6bb1819827642f13176c8fbc142','{"version":1,"title":"When the MAP and the MLE agree","item":{"prompt":"You predict a model''s gain on a benchmark, $y$, from its extra training data, $x$. The model is $y = bx$ plus independent normal noise, with no intercept. The noise variance is $\\sigma^2$, and the maximum likelihood estimate (MLE)\nof $b$ is 3. Write\n$\\mathcal{N}(m, v)$ for a normal distribution with mean $m$ and variance $v$.\n\nIn which of these cases does the maximum a posteriori (MAP) estimate equal the MLE, or approach it in\nthe limit?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to \\infty$"],"options":["Prior $\\mathcal{N}(0, 1)$, as $\\sigma^2 \\to \\infty$","Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 = \\sigma^2 \\to \\infty$","A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$","Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to 0$","Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to \\infty$"],"shuffle":true,"mistakes":[{"name":"overlooks-prior-pull","value":"A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$","feedback":"A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$: this does not give the MLE. The MAP goes to 0.","may_coincide":false},{"name":"overlooks-prior-pull","value":"Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to 0$","feedback":"Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to 0$: this does not give the MLE. The penalty grows without limit, and the MAP goes to 0.","may_coincide":false},{"name":"overlooks-prior-pull","value":"Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 = \\sigma^2 \\to \\infty$","feedback":"Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 = \\sigma^2 \\to \\infty$: this does not give the MLE. The penalty $\\sigma^2 / \\tau^2$ stays at 1.","may_coincide":false},{"name":"overlooks-prior-pull","value":"Prior $\\mathcal{N}(0, 1)$, as $\\sigma^2 \\to \\infty$","feedback":"Prior $\\mathcal{N}(0, 1)$, as $\\sigma^2 \\to \\infty$: this does not give the MLE. The data lose all their weight, and the MAP goes to 0.","may_coincide":false},{"name":"prior-always-pulls","value":"Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to \\infty$","feedback":"Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to \\infty$: this gives the MLE too. The penalty $\\sigma^2 / \\tau^2$ goes to 0.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The MAP maximizes likelihood times prior. When does the prior fail to move the peak?","Under $\\mathcal{N}(0, \\tau^2)$ the MAP is the MLE times $\\sum x^2 / (\\sum x^2 + \\sigma^2 / \\tau^2)$."],"solution":"The two agree when the prior does not move the likelihood''s peak, or has no weight left.\n\n- Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to \\infty$: **yes**. The penalty $\\sigma^2 / \\tau^2$ goes to 0.\n- A ridge penalty $\\lambda$, as $\\lambda \\to \\infty$: **no**. The MAP goes to 0.\n- Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 \\to 0$: **no**. The penalty grows without limit, and the MAP goes to 0.\n- Prior $\\mathcal{N}(0, \\tau^2)$, as $\\tau^2 = \\sigma^2 \\to \\infty$: **no**. The penalty $\\sigma^2 / \\tau^2$ stays at 1.\n- Prior $\\mathcal{N}(0, 1)$, as $\\sigma^2 \\to \\infty$: **no**. The data lose all their weight, and the MAP goes to 0.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(13,'787d0e63108d7e2086a275075ac4d412a1153b14b7a29ed2dc1047a2a30d8f29','{"version":1,"title":"Which prior drew these curves?","item":{"prompt":"Before fitting $f(x) = b_0 + b_1 x + b_2 x^2 + b_3 x^3$, you look at what your prior expects. It makes the coefficients\nindependent and normal, each with mean 0 and variance $\\tau^2$.\n\nThe figure shows three sets of simulated curves. In some order, they come from $\\tau^2 = 4$,\n$36$ and $324$. Which set comes from $\\tau^2 = 4$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"Set A","options":["Set A","Set B","Set C"],"shuffle":false,"mistakes":[{"name":"misjudges-spread","value":"Set C","feedback":"Set C has the middle spread, so it comes from the middle variance.","may_coincide":false},{"name":"prior-variance-for-penalty","value":"Set B","feedback":"Set B has the widest spread, so it comes from the largest variance.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["What does multiplying every coefficient by 3 do to a curve?","At $x = 0$ a curve''s height is $b_0$, whose standard deviation is $\\tau$. Compare the sets there."],"solution":"A prior on coefficients is a prior on functions: scaling every coefficient scales the whole curve. At\n$x = 0$ the height is $b_0$, so for $\\tau^2 = 4$ the curves should be spread about 0\nwith a standard deviation of $\\tau = 2$. That is Set A.\n\nFrom the narrowest to the widest, the sets are Set A ($\\tau^2 = 4$), Set C ($36$) and\nSet B ($324$).","figure":{"title":"Curves from three priors","x_label":"x","y_label":"f(x)","description":"Set A runs between -7.20 and 10.40. Set B runs between -32.40 and 32.40. Set C runs between -15.60 and 15.60.","x_range":null,"y_range":null,"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Set A","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[3.6,3.421,3.208,2.967,2.704,2.425,2.136,1.843,1.552,1.269,1.0,0.751,0.528,0.337,0.184,0.075,0.016,0.013,0.072,0.199,0.4,null,0.0,0.4706,0.8528,1.1622,1.4144,1.625,1.8096,1.9838,2.1632,2.3634,2.6,2.8886,3.2448,3.6842,4.2224,4.875,5.6576,6.5858,7.6752,8.9414,10.4,null,-3.6,-3.277,-2.952,-2.631,-2.32,-2.025,-1.752,-1.507,-1.296,-1.125,-1.0,-0.927,-0.912,-0.961,-1.08,-1.275,-1.552,-1.917,-2.376,-2.935,-3.6,null,0.0,-0.6146,-1.1088,-1.4982,-1.7984,-2.025,-2.1936,-2.3198,-2.4192,-2.5074,-2.6,-2.7126,-2.8608,-3.0602,-3.3264,-3.675,-4.1216,-4.6818,-5.3712,-6.2054,-7.2,null],"faint":false},{"mark":"line","label":"Set B","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[18.0,19.107,20.232,21.321,22.32,23.175,23.832,24.237,24.336,24.075,23.4,22.257,20.592,18.351,15.48,11.925,7.632,2.547,-3.384,-10.215,-18.0,null,-4.88498e-15,-7.1514,-12.8592,-17.2638,-20.5056,-22.725,-24.0624,-24.6582,-24.6528,-24.1866,-23.4,-22.4334,-21.4272,-20.5218,-19.8576,-19.575,-19.8144,-20.7162,-22.4208,-25.0686,-28.8,null,14.4,13.9554,12.7152,10.8198,8.4096,5.625,2.6064,-0.5058,-3.5712,-6.4494,-9.0,-11.0826,-12.5568,-13.2822,-13.1184,-11.925,-9.5616,-5.8878,-0.7632,5.9526,14.4,null,-32.4,-25.911,-20.088,-14.877,-10.224,-6.075,-2.376,0.927,3.888,6.561,9.0,11.259,13.392,15.453,17.496,19.575,21.744,24.057,26.568,29.331,32.4,null],"faint":false},{"mark":"line","label":"Set C","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[-15.6,-14.1882,-13.0416,-12.1134,-11.3568,-10.725,-10.1712,-9.6486,-9.1104,-8.5098,-7.8,-6.9342,-5.8656,-4.5474,-2.9328,-0.975,1.3728,4.1574,7.4256,11.2242,15.6,null,1.2,1.569,1.944,2.307,2.64,2.925,3.144,3.279,3.312,3.225,3.0,2.619,2.064,1.317,0.36,-0.825,-2.256,-3.951,-5.928,-8.205,-10.8,null,4.8,2.4162,0.5136,-0.9546,-2.0352,-2.775,-3.2208,-3.4194,-3.4176,-3.2622,-3.0,-2.6778,-2.3424,-2.0406,-1.8192,-1.725,-1.8048,-2.1054,-2.6736,-3.5562,-4.8,null,9.6,10.203,10.584,10.761,10.752,10.575,10.248,9.789,9.216,8.547,7.8,6.993,6.144,5.271,4.392,3.525,2.688,1.899,1.176,0.537,4.44089e-16,null],"faint":false}]},"reveal":null}}');
INSERT INTO "snapshots" VALUES(14,'2d87dc0c30942cc7bfcd6451be8c9cf37cb83b1278bfc08170a2d1393ea66e6e','{"version":1,"title":"Add, then double","item":{"prompt":"Take 32 and 24.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"56","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"112","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 56 and 112.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(15,'c4260110451cf4cefdb29e265719505f2c8a07b9486e821563f1a748d4740b98','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 178?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2"],"options":["7","5","2","3"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(16,'e225b333ac20e4583851a08026c478f56bc423ae506f634c7fe9487f1a610bf6','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 88 + 31?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"119","mistakes":[{"name":"multiplies","value":"2728","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 119.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(17,'7ff4a39cc4e268c77f89af57e9174b4d9d2793d0f7fe35fe6e6eb972d273b11a','{"version":1,"title":"Add, then double","item":{"prompt":"Take 76 and 47.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"123","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"246","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 123 and 246.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(18,'88c54bb8c794707f0a8fe93ded28d1d4e918fb8b602b111efa7ae9e56b72992c','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 142?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2"],"options":["3","2","7","5"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(19,'f97e2ca570d1190b9c19a9dd8e76f0809dd11ad159c953b1fb784dd32546fea0','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 84 + 16?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"100","mistakes":[{"name":"multiplies","value":"1344","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 100.","figure":null,"reveal":null}}');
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
INSERT INTO "tasks" VALUES(3,3,4,1,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(4,3,3,1,'1','',0,'2027-03-01 12:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(5,3,5,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(6,3,6,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(7,3,7,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(8,3,8,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(9,3,9,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(10,3,10,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(11,3,11,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(12,3,12,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(13,3,13,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(14,2,16,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(15,2,14,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
INSERT INTO "tasks" VALUES(16,2,15,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000');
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
INSERT INTO "variants" VALUES(1,'410460c3911bee8d2ec8d68f7901c25b37de9048220907ee0d347890c7647b9b','add','sums','check','{"a":87,"b":59}',1);
INSERT INTO "variants" VALUES(2,'2a72d59444da9288f46adea6b595adb61e15421a52c35863d8c9b1c2b022f582','third','shares','check','{"n":797}',2);
INSERT INTO "variants" VALUES(3,'05abd14bab7bced7fdfe9e5335b90fad39eadf770ffac05ef395d3b04d23a6fa','add-then-double','sums','check','{"a":86,"b":44}',4);
INSERT INTO "variants" VALUES(4,'b852bc9782856242275c71f34861762a13903e2a948e0500155e116b0d185473','sum-parity','sums','predict','{"a":85,"b":50}',3);
INSERT INTO "variants" VALUES(5,'8a806f2e4bc3c61a102f11ac873a18d23c3351c2a9f2153394c45f5a3e1c0792','beta-mean-formula','beta-update','check','{"a":5,"b":6,"n":14,"story":["a code model''s solutions pass their unit tests","solution"]}',5);
INSERT INTO "variants" VALUES(6,'88a34e7b8c6dff4c41af8a2ad71eeb29b76f2fd24924ec14dbb2b48dcb2fbd60','beta-next-success','beta-update','check','{"a":1,"b":10,"n":12,"s":1,"story":["a training job finishes without diverging","run"]}',6);
INSERT INTO "variants" VALUES(7,'0cab5bf552157df2dd3cb89cf6c76359fea492e53c12342d8bcabe4a2111dc37','beta-stronger-prior','beta-update','predict','{"outcome":"It falls","a":3,"b":2,"n":12,"c":5,"s":12,"story":["a model''s replies are valid JSON","request"]}',7);
INSERT INTO "variants" VALUES(8,'5a6336344a0827cba083d4a8cd9373871e6df5d09a5eef67c1936b33fc5c8900','calibration-which-bin','calibration','check','{"bins":10,"place":"inside","fifths":2,"edge":1,"story":"its answer to a question is correct"}',8);
INSERT INTO "variants" VALUES(9,'9ffe8cfe31b7dd440c8c10009731679e2d4b693d80becfbdc593a08a9733393d','conformal-interval','conformal','check','{"prediction":6,"n":8,"alpha":0.3,"tenths":[10,21,27,20,32,22,17,14],"story":["a server''s latency on a request","requests"]}',9);
INSERT INTO "variants" VALUES(10,'e9e7094029ea7197f82c3650419b8fdeb4bda54d031e628929e6d3c2e45d269e','gp-band-between-points','gaussian-process','predict','{"outcome":"It keeps its width","change":["response_factor",{"fraction":"1/4"}],"responses":[3,7,-7,1,-5],"left":{"fraction":"1/10"},"length_scale":{"fraction":"1/4"},"noise_variance":{"fraction":"2/25"},"story":"the change in a chatbot''s mean reward against its sampling temperature $x$"}',10);
INSERT INTO "variants" VALUES(11,'bfc27dd7c59552e5f384341770cf04d4c022c74cf1455507bd21f6d6e3c1b841','leapfrog-one-step','leapfrog','check','{"theta":-1,"momentum":1,"step":1.5,"story":"a model''s skill on a benchmark"}',11);
INSERT INTO "variants" VALUES(12,'1f379b5f7c38bea97514ff7bd742a3749806f78bc87c25edef1c49595e709d61','ridge-map-meets-mle','ridge-map','check','{"mle":3,"variance":1,"count":1,"meets":["wide"],"misses":["huge-penalty","tight","both","noisy"],"story":["a model''s gain on a benchmark","its extra training data"]}',12);
INSERT INTO "variants" VALUES(13,'2ec62ed7ff1574435bed838c9e39f3761eb8cfd01cdc760e4c5c22f1001e15e7','ridge-prior-curves','ridge-map','check','{"outcome":"Set A","smallest_sd":{"fraction":"2"},"degree":3,"rank":0,"others":["Set C","Set B"],"Set A, power 0":[0.5,1.3,-0.5,-1.3],"Set A, power 1":[-1.3,1.3,0.5,-0.5],"Set A, power 2":[0.5,1.3,-1.3,-0.5],"Set A, power 3":[0.5,1.3,-0.5,-1.3],"Set B, power 0":[1.3,-1.3,-0.5,0.5],"Set B, power 1":[-0.5,0.5,-1.3,1.3],"Set B, power 2":[-1.3,0.5,1.3,-0.5],"Set B, power 3":[-0.5,-1.3,1.3,0.5],"Set C, power 0":[-1.3,0.5,-0.5,1.3],"Set C, power 1":[1.3,-0.5,0.5,-1.3],"Set C, power 2":[1.3,-1.3,0.5,-0.5],"Set C, power 3":[1.3,-0.5,-1.3,0.5]}',13);
INSERT INTO "variants" VALUES(14,'854cdd91269a54c5a730ff8ea19e868af0770110945db932d6db2155cc32946f','add-then-double','sums','check','{"a":32,"b":24}',14);
INSERT INTO "variants" VALUES(15,'9d5f3c16c7b81ba913007f8b0f3f0c52366a5b5bf82a4131d5c982aabaaf798d','divisors','shares','check','{"half":89}',15);
INSERT INTO "variants" VALUES(16,'b4c48d86a89ece87b07ed6a4614ec1deb79f64bf1f033b0f9c5e499a34a31b3b','add','sums','check','{"a":88,"b":31}',16);
INSERT INTO "variants" VALUES(17,'4be02d6596b6eeb52419d52acd68fc4c1de8cc812c5aeb4029d60ed907d90563','add','sums','check','{"a":84,"b":16}',19);
INSERT INTO "variants" VALUES(18,'4ea55cfcdc5dfaaf4087b13fa52696a81ad22e29de5a8026e1a5d52b3f763d1a','divisors','shares','check','{"half":71}',18);
INSERT INTO "variants" VALUES(19,'69544882c5faa386090daa86a30e5cfe28409853063c9f65f8dd4d2bb89cb894','add-then-double','sums','check','{"a":76,"b":47}',17);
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
INSERT INTO "sqlite_sequence" VALUES('classes',2);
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
