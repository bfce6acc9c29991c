BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE class_templates (
	class_id INTEGER NOT NULL, 
	template TEXT NOT NULL, 
	released_at DATETIME, 
	title TEXT NOT NULL, 
	hidden BOOLEAN NOT NULL, 
	position INTEGER, 
	CONSTRAINT pk_class_templates PRIMARY KEY (class_id, template), 
	CONSTRAINT fk_class_templates_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "class_templates" VALUES(1,'add',NULL,'Adding up',0,NULL);
CREATE TABLE class_topics (
	class_id INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	released_at DATETIME, 
	reading TEXT NOT NULL, title TEXT DEFAULT '' NOT NULL, unit TEXT DEFAULT '' NOT NULL, hidden BOOLEAN DEFAULT 0 NOT NULL, position INTEGER, 
	CONSTRAINT pk_class_topics PRIMARY KEY (class_id, topic), 
	CONSTRAINT fk_class_topics_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "class_topics" VALUES(1,'sums','2027-03-01 12:00:00.000000','Núñez, §2','','',0,1);
INSERT INTO "class_topics" VALUES(1,'beta-update',NULL,'','','',0,2);
INSERT INTO "class_topics" VALUES(1,'conjugate-pairs',NULL,'','','',0,3);
INSERT INTO "class_topics" VALUES(1,'ridge-map',NULL,'','','',0,4);
INSERT INTO "class_topics" VALUES(1,'gaussian-process',NULL,'','','',0,5);
INSERT INTO "class_topics" VALUES(1,'leave-one-out',NULL,'','','',0,6);
INSERT INTO "class_topics" VALUES(1,'sequential-validation',NULL,'','','',0,7);
INSERT INTO "class_topics" VALUES(1,'evidence',NULL,'','','',0,8);
INSERT INTO "class_topics" VALUES(1,'total-variance',NULL,'','','',0,9);
INSERT INTO "class_topics" VALUES(1,'calibration',NULL,'','','',0,10);
INSERT INTO "class_topics" VALUES(1,'temperature-scaling',NULL,'','','',0,11);
INSERT INTO "class_topics" VALUES(1,'conformal',NULL,'','','',0,12);
INSERT INTO "class_topics" VALUES(1,'grid-cost',NULL,'','','',0,13);
INSERT INTO "class_topics" VALUES(1,'bayesian-optimization',NULL,'','','',0,14);
INSERT INTO "class_topics" VALUES(1,'leapfrog',NULL,'','','',0,15);
INSERT INTO "class_topics" VALUES(1,'elbo',NULL,'','','',0,16);
INSERT INTO "class_topics" VALUES(1,'diffusion',NULL,'','','',0,17);
INSERT INTO "class_topics" VALUES(1,'deep-learning-as-bayes',NULL,'','','',0,18);
INSERT INTO "class_topics" VALUES(1,'shares',NULL,'','','',0,19);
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
INSERT INTO "classes" VALUES(1,'stats','stats','America/New_York','44HZFQUJ',0,NULL);
INSERT INTO "classes" VALUES(2,'last-year','last-year','UTC','NMTVM5EB',0,'2027-03-01 12:00:00.000000');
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
INSERT INTO "drafts" VALUES(23,'["5846"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "4a8ac461e1d8:1", "confidence": "4a8ac461e1d8:1"}');
INSERT INTO "drafts" VALUES(24,'["133", "266"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "f931074abdb9:1", "1": "f931074abdb9:1", "confidence": "f931074abdb9:1"}');
INSERT INTO "drafts" VALUES(25,'["5; 2"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "c559208204bc:1", "confidence": "c559208204bc:1"}');
INSERT INTO "drafts" VALUES(26,'["105"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "52c2b9f53703:1", "confidence": "52c2b9f53703:1"}');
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
CREATE TABLE files (
	digest TEXT NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_files PRIMARY KEY (digest)
);
INSERT INTO "files" VALUES('389a80c55e21f7a37bc94adca74d47a36eff0c3f598879922aa0586e66366474',X'7072656469637465642C61637475616C0D0A3136302E392C3137382E350D0A3134382E362C3135362E310D0A3136342C3135352E380D0A3130322E352C37372E380D0A3132362E372C3132322E330D0A3130362E342C39312E320D0A39372E372C3130352E330D0A3137342E372C3138302E340D0A3133332E392C3131332E340D0A3130302E362C3130380D0A3133302E352C3132392E330D0A3134302E352C3133392E320D0A39352E372C39342E350D0A36322E352C35372E370D0A38332E362C37392E370D0A3132312E332C3133362E370D0A3133382E392C3132392E360D0A39362E382C3130362E310D0A36382C35362E350D0A38392E382C38302E370D0A39372E352C38392E390D0A38372E342C37392E370D0A3133352E362C3133372E350D0A39342C3130382E310D0A37382E322C38352E380D0A3136332E312C3136392E330D0A3135322E362C3135310D0A3137382E332C3136392E310D0A3135302E312C3135342E360D0A3133392E372C3133312E340D0A3132322E342C3131382E340D0A3136352E342C3135362E370D0A3134342C3133332E340D0A39342E352C39382E330D0A3136322E342C3137332E380D0A3134372E382C3135342E320D0A3135342C3134342E310D0A36352E332C37312E320D0A3135382E332C3135372E310D0A3134352E372C3134332E340D0A3136302E352C3133372E340D0A36312E342C35352E380D0A3136302E332C3136312E350D0A3131372E352C39352E390D0A3136342E322C3137322E340D0A3131382E372C3133302E370D0A39392C39362E370D0A37372E392C39340D0A36302E372C35392E340D0A3137392E372C3139352E380D0A3136342E362C3135352E340D0A38302E312C37342E320D0A39332E392C39322E350D0A3136302E362C3137342E350D0A38322E352C36382E310D0A37312E332C37330D0A3133362E322C3136322E340D0A3134362E352C3133322E310D0A3135352E372C3135362E330D0A3132372E352C3132352E320D0A3134332E372C3134332E370D0A36332E392C35312E350D0A39372E312C3130382E390D0A37302E322C35380D0A3133322E342C3131382E320D0A3137362E362C3138302E390D0A3131302E322C3131302E310D0A3132382C3133322E340D0A3134342C3134362E330D0A36352E362C37312E380D0A3137392E312C3136392E390D0A3135352E392C3134332E320D0A3130362E382C3131372E370D0A3134312E372C3136322E330D0A3135382E312C3135312E330D0A39342E312C39362E350D0A36372E322C37302E370D0A3132302E332C3131362E330D0A3137302C3135332E310D0A3133392E322C3133362E320D0A3137372E382C3138302E340D0A3136322E382C3135370D0A3134372E342C3133372E380D0A3136302E392C3135382E370D0A37392E322C38302E360D0A3130362E362C3132340D0A3132352E392C3131322E320D0A3136352E362C3136362E370D0A3137372E392C3137392E330D0A');
INSERT INTO "files" VALUES('584f7e32f0f298cbfcd6213f8b1c7fbfeb5c1482454bb2efd3679948b330748d',X'3C73766720786D6C6E733D22687474703A2F2F7777772E77332E6F72672F323030302F737667222077696474683D2234343022206865696768743D22323330222076696577426F783D2230203020343430203233302220666F6E742D66616D696C793D22417269616C2C204C696265726174696F6E2053616E732C2073616E732D73657269662220746578742D616E63686F723D226D6964646C65223E0A20203C646566733E0A202020203C6D61726B65722069643D2268656164222076696577426F783D223020302031302031302220726566583D22392220726566593D223522206D61726B657257696474683D223622206D61726B65724865696768743D223622206F7269656E743D226175746F223E0A2020202020203C7061746820643D224D302030203130203520302031307A222066696C6C3D2223333333222F3E0A202020203C2F6D61726B65723E0A20203C2F646566733E0A20203C726563742077696474683D2234343022206865696768743D22323330222066696C6C3D2223666666222F3E0A20203C672066696C6C3D2223656566326638223E0A202020203C7265637420783D223131332220793D223130222077696474683D22383422206865696768743D22323130222072783D223132222F3E0A202020203C7265637420783D223234332220793D223130222077696474683D22383422206865696768743D22323130222072783D223132222F3E0A20203C2F673E0A20203C672066696C6C3D226E6F6E6522207374726F6B653D222333333322207374726F6B652D77696474683D223222206D61726B65722D656E643D2275726C28236865616429223E0A202020203C7061746820643D224D34302031333020313333203930222F3E0A202020203C7061746820643D224D3430203133302031333320313730222F3E0A202020203C7061746820643D224D31353520383048323631222F3E0A202020203C7061746820643D224D3135352038302032363620313635222F3E0A202020203C7061746820643D224D3135352031383048323631222F3E0A202020203C7061746820643D224D3238352038302033373820313230222F3E0A202020203C7061746820643D224D323835203138302033373820313430222F3E0A20203C2F673E0A20203C672066696C6C3D222366666622207374726F6B653D222333333322207374726F6B652D77696474683D2232223E0A202020203C636972636C652063783D223430222063793D223133302220723D223232222F3E0A202020203C636972636C652063783D22343030222063793D223133302220723D223232222F3E0A20203C2F673E0A20203C672066696C6C3D2223323435396334223E0A202020203C636972636C652063783D22313535222063793D2238302220723D223232222F3E0A202020203C636972636C652063783D22313535222063793D223138302220723D223232222F3E0A202020203C636972636C652063783D22323835222063793D2238302220723D223232222F3E0A202020203C636972636C652063783D22323835222063793D223138302220723D223232222F3E0A20203C2F673E0A20203C6720666F6E742D73697A653D223231222066696C6C3D2223666666223E0A202020203C7465787420783D223135352220793D223837223E413C2F746578743E0A202020203C7465787420783D223135352220793D22313837223E423C2F746578743E0A202020203C7465787420783D223238352220793D223837223E433C2F746578743E0A202020203C7465787420783D223238352220793D22313837223E443C2F746578743E0A20203C2F673E0A20203C6720666F6E742D73697A653D223138222066696C6C3D2223323232223E0A202020203C7465787420783D2234302220793D22313336223E696E3C2F746578743E0A202020203C7465787420783D223430302220793D22313336223E6F75743C2F746578743E0A202020203C7465787420783D223135352220793D223338223E4C6179657220313C2F746578743E0A202020203C7465787420783D223238352220793D223338223E4C6179657220323C2F746578743E0A20203C2F673E0A3C2F7376673E0A');
CREATE TABLE "flags" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	task_id INTEGER NOT NULL, 
	comment TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	resolved_at DATETIME, 
	resolver_id INTEGER, seen JSON, for_all_staff BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT fk_flags_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
	CONSTRAINT uq_flags_task_id UNIQUE (task_id), 
	CONSTRAINT fk_flags_resolver_id FOREIGN KEY(resolver_id) REFERENCES people (id) ON DELETE SET NULL
);
INSERT INTO "flags" VALUES(1,1,'Is this right?','2027-03-01 12:00:00.000000',NULL,NULL,'[{"comment": "Is this right?", "open": false, "finished": true, "texts": [""], "confidence": null, "readings": [], "problems": [], "refused": [], "tries": 2, "hints": 1, "feedback": true, "solution": true}]',0);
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
INSERT INTO "grades" VALUES(12,12,12,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(13,13,13,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(14,14,14,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(15,15,15,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(16,16,16,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(17,17,17,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(18,18,18,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(19,19,19,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(20,20,20,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(21,21,20,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(22,22,21,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(23,23,22,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(24,24,23,'incorrect','0','mistake','','multiplies',NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(25,25,25,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(26,26,25,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(27,27,24,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(28,24,23,'correct','1','full-credit','This question was faulty.',NULL,1,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(29,24,23,'incorrect','0','mistake','','multiplies',2,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(30,24,23,'partial','1/3','override','','multiplies',3,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(31,24,23,'correct','1','full-credit','This question was faulty.',NULL,4,'2027-03-01 12:00:00.000000',NULL,4);
CREATE TABLE handshakes (
	token_hash TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	facts JSON NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_handshakes PRIMARY KEY (token_hash)
);
INSERT INTO "handshakes" VALUES('aeafcfb1480bc7fe4a215aee5c451973e347a1ac4ebe41763f16a7753039b072','made-up','{}','2027-03-01 12:10:00.000000');
CREATE TABLE identities (
	person_id INTEGER NOT NULL, 
	issuer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	linked_at DATETIME NOT NULL, 
	CONSTRAINT pk_identities PRIMARY KEY (issuer, subject), 
	CONSTRAINT fk_identities_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "identities" VALUES(2,'https://lms.example.edu','3','2027-03-01 12:00:00.000000');
CREATE TABLE late_texts (
	task_id INTEGER NOT NULL, 
	part INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_late_texts PRIMARY KEY (task_id, part), 
	CONSTRAINT fk_late_texts_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "late_texts" VALUES(23,0,'7','2027-03-01 12:00:00.000000');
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
INSERT INTO "links" VALUES('cd2946e0c75d444ae24a89aca58eaa9853204fcacf35bbdf71bff74aa35a0ba3','reset',3,1,'2027-03-03 12:00:00.000000');
CREATE TABLE lti_columns (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	course_id INTEGER NOT NULL, 
	quiz_id INTEGER, 
	url TEXT NOT NULL, 
	CONSTRAINT fk_lti_columns_course_id FOREIGN KEY(course_id) REFERENCES lti_courses (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lti_columns_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_lti_columns_course_id_url UNIQUE (course_id, url)
);
INSERT INTO "lti_columns" VALUES(1,1,1,'https://lms.example.edu');
CREATE TABLE lti_courses (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	platform_id INTEGER NOT NULL, 
	class_id INTEGER NOT NULL, 
	context_id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	columns_url TEXT NOT NULL, 
	members_url TEXT NOT NULL, 
	scopes JSON NOT NULL, 
	compare_at DATETIME, 
	failures INTEGER NOT NULL, 
	problem TEXT NOT NULL, 
	CONSTRAINT fk_lti_courses_platform_id FOREIGN KEY(platform_id) REFERENCES lti_platforms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lti_courses_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_lti_courses_platform_id_context_id UNIQUE (platform_id, context_id)
);
INSERT INTO "lti_courses" VALUES(1,1,1,'2','Stats','https://lms.example.edu','https://lms.example.edu','[]',NULL,0,'');
CREATE TABLE lti_keys (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	private TEXT NOT NULL, 
	made_at DATETIME NOT NULL, 
	retired_at DATETIME
);
INSERT INTO "lti_keys" VALUES(1,'not a key','2027-03-01 12:00:00.000000','2024-06-05 12:00:00.000000');
CREATE TABLE lti_members (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	course_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	subject TEXT NOT NULL, 
	CONSTRAINT fk_lti_members_course_id FOREIGN KEY(course_id) REFERENCES lti_courses (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lti_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_lti_members_course_id_subject UNIQUE (course_id, subject)
);
INSERT INTO "lti_members" VALUES(1,1,2,'3');
CREATE TABLE lti_platforms (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	deployment_id TEXT NOT NULL, 
	auth_url TEXT NOT NULL, 
	token_url TEXT NOT NULL, 
	keys_url TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	own_url TEXT NOT NULL, 
	hosts JSON NOT NULL, 
	trusted BOOLEAN NOT NULL, 
	sender TEXT, 
	busy_until DATETIME, 
	CONSTRAINT uq_lti_platforms_issuer_client_id_deployment_id UNIQUE (issuer, client_id, deployment_id)
);
INSERT INTO "lti_platforms" VALUES(1,'LMS','https://lms.example.edu','c','1','https://lms.example.edu','https://lms.example.edu','https://lms.example.edu','https://lms.example.edu','https://lms.example.edu','["https://lms.example.edu"]',0,NULL,NULL);
CREATE TABLE lti_scores (
	column_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	accepted TEXT, 
	tried TEXT, 
	stamp DATETIME NOT NULL, 
	settled BOOLEAN NOT NULL, 
	failures INTEGER NOT NULL, 
	problem TEXT NOT NULL, 
	retry_at DATETIME, 
	CONSTRAINT pk_lti_scores PRIMARY KEY (column_id, member_id), 
	CONSTRAINT fk_lti_scores_column_id FOREIGN KEY(column_id) REFERENCES lti_columns (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lti_scores_member_id FOREIGN KEY(member_id) REFERENCES lti_members (id) ON DELETE CASCADE
);
INSERT INTO "lti_scores" VALUES(1,1,'1 of 3','1 of 3','2027-03-01 12:00:00.000000',1,0,'',NULL);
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
	extra_time_percent INTEGER NOT NULL, role_from_lms BOOLEAN, grants_extensions BOOLEAN DEFAULT 0 NOT NULL, own_sections_only BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (class_id, person_id), 
	CONSTRAINT fk_members_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES(1,1,'instructor',1,'Teacher','','','','','',0,NULL,0,0);
INSERT INTO "members" VALUES(1,2,'student',1,'Ana','','','','','',0,NULL,0,0);
INSERT INTO "members" VALUES(1,3,'student',1,'Ben','','','','','',0,NULL,0,0);
INSERT INTO "members" VALUES(2,1,'instructor',1,'Teacher','','','','','',0,NULL,0,0);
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
INSERT INTO "people" VALUES(2,'ana','Ana','$argon2id$v=19$m=19456,t=2,p=1$uzQ5mr+HNwyl6ovArlTQhA$OwVOQdi6wKfQfyhufAhtGIyv+qrV4xaw6CedXvraqxk','student','2027-03-01 12:00:00.000000');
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
INSERT INTO "quizzes" VALUES(1,1,'week-1','{"opens": null, "due": "2027-03-08T12:00:00Z", "access_code": "", "id": "week-1", "title": "Week 1", "questions": [{"template": "add", "topic": null, "one_of": null, "kind": null, "count": 1, "points": "1"}, {"template": "add-then-double", "topic": null, "one_of": null, "kind": null, "count": 1, "points": "1"}, {"template": "divisors", "topic": null, "one_of": null, "kind": null, "count": 1, "points": "1"}], "instructions": "", "sections": [], "minutes": 30, "attempts": 1, "mode": "quiz", "tries": null, "late": [], "keep": "best", "feedback": "hand-in", "solutions": "due", "mark_predictions": false, "withhold": false}',0,NULL,'2027-03-09 12:10:00.000000');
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
INSERT INTO "responses" VALUES(1,1,1,0,'1551',0,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(2,1,2,0,'80',1,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(3,5,1,0,'(56, 104)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(4,6,1,0,'[0.524, 0.853]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(5,7,1,0,'(6 + S)/25',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(6,8,1,0,'10/27',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(7,9,1,0,'It rises',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(8,10,1,0,'0.625',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(9,10,1,1,'19/23',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(10,10,1,2,'10',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(11,11,1,0,'21.6',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(12,12,1,0,'[0.5, 7.5]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(13,13,1,0,'6.2',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(14,14,1,0,'Split the cases at random: 300 for training and 81 for calibration; Fit the model to the training cases; Find the absolute error on each calibration case; Let $q$ be the error of rank 62, counting from the smallest; For a new case, report the prediction $\pm\, q$',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(15,15,1,0,'A normal prior on a mean, with normal values; A Gamma prior on a Poisson mean, with counts of failures; A Beta prior on a pass rate, with a binomial count of passes; A normal prior on a linear head over a frozen network, with normal noise',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(16,16,1,0,'(4.5, 1/6)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(17,17,1,0,'0.276',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(18,18,1,0,'2, 0.29, 1.27',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(19,19,1,0,'(0, 0), (8, 1.21)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(20,20,1,0,'[[3.5, 0.5], [0.5, 14.5]]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(21,20,1,1,'[[0.2871, -0.009901], [-0.009901, 0.06931]]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(22,21,1,0,'Set A',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(23,22,1,0,'even',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(24,23,1,0,'5846',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(25,24,1,0,'133',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(26,24,1,1,'266',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(27,25,1,0,'5; 2',0,NULL,'2027-03-01 12:00:00.000000');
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
INSERT INTO "results" VALUES(11,3,11,'conformal-from-data','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(12,3,12,'conformal-interval','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(13,3,13,'conformal-mark-threshold','conformal','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(14,3,14,'conformal-procedure','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(15,3,15,'conjugate-closed-form','conjugate-pairs','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(16,3,16,'conjugate-normal-posterior','conjugate-pairs','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(17,3,17,'dropout-connected','deep-learning-as-bayes','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(18,3,18,'gp-draw-band','gaussian-process','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(19,3,19,'ridge-draw-line','ridge-map','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(20,3,20,'ridge-posterior-covariance','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(21,3,21,'ridge-prior-curves','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(22,3,22,'sum-parity','sums','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(23,2,23,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',1,0,3.33333333333333314829e-01,1,'multiplies',NULL,NULL,1,'1/3',0,4);
INSERT INTO "results" VALUES(23,2,23,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',0,1,1.0,1,NULL,NULL,NULL,1,'1',4,0);
INSERT INTO "results" VALUES(24,2,25,'add-then-double','sums','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
INSERT INTO "results" VALUES(25,2,24,'divisors','shares','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
CREATE TABLE reteachings (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	template TEXT NOT NULL, 
	mistake TEXT, 
	round_id INTEGER, 
	quiz_id INTEGER, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_reteachings_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_reteachings_round_id FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE, 
	CONSTRAINT fk_reteachings_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE
);
INSERT INTO "reteachings" VALUES(1,1,'add','multiplies',1,NULL,'2027-03-01 12:00:00.000000');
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
INSERT INTO "rounds" VALUES(1,1,29,1,1,1,'queued',1,0,NULL,NULL,0,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('7d903c69521e1ccff12c3bdf1630aae970a2a0cdbd96414d58d126c6548e97a8',4,'2027-08-28 12:00:00.000000');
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
INSERT INTO "snapshots" VALUES(1,'83151c72e55b4ed2808a677ba5ed79b55d7038c0e298573c3f56e34ca7fa6255','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 47 + 33?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"80","mistakes":[{"name":"multiplies","value":"1551","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 80.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(2,'c873d7cf9d950d0d686cebe708b79127226d26e54e196ef74513cebcfe25ca27','{"version":1,"title":"A third of a number","item":{"prompt":"What is a third of 175?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"175/3","rtol":"1/100","atol":"0","mistakes":[{"name":"multiplies","value":"525","feedback":"Divide.","may_coincide":false}]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(3,'11c7f97aaf895e9fab0f4327b2b19f22266bdaec04c26b27c7556fe70e8d8fe8','{"version":1,"title":"Odd or even?","item":{"prompt":"Will 23 + 79 be odd or even?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"even","options":["odd","even","neither"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":{"outcome":"The sum came out as 102.","illustration":null,"settings":{}}}}');
INSERT INTO "snapshots" VALUES(4,'d8dd27476e047e0dd3a195fbf70d4f0f8a2f59b35eb27ee13bcf23080ee483c7','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 86 + 25?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"111","mistakes":[{"name":"multiplies","value":"2150","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 111.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(5,'4f21de4d31879a518aba4465956b8d7e65fcce00efc97f6189efde7be72ef591','{"version":1,"title":"Any prior with this mean and this firmness","item":{"prompt":"You need a $\\mathrm{Beta}(a, b)$ prior for the share of visitors who sign up. Its mean must be 0.35. It must also be firm\nenough that, even if the first 12 visitors all sign up, the posterior mean is at most 0.4.\n\nGive any $a$ and $b$ that do both.","parts":[{"name":"answer","prompt":"","answer":{"kind":"satisfying","example":[["a","56"],["b","104"]],"conditions":["a > 0","b > 0","a/(a+b) = 7/20","(a+12)/(a+b+12) <= 2/5"],"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior-strength","value":{"kind":"satisfying","example":[["a","7/20"],["b","13/20"]],"conditions":["a > 0","b > 0","a/(a+b) = 7/20"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"The mean is right, but the prior is too weak. Scale both counts up together.","may_coincide":false},{"name":"swaps-counts","value":{"kind":"satisfying","example":[["a","104"],["b","56"]],"conditions":["a > 0","b > 0","b/(a+b) = 7/20"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"The mean is $a/(a+b)$: it is $a$ that counts the successes.","may_coincide":false},{"name":"odds-for-mean","value":{"kind":"satisfying","example":[["a","56"],["b","160"]],"conditions":["a > 0","b > 0","a/b = 7/20"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"$a/b$ is the odds. The mean is $a/(a+b)$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Write $s = a + b$ for the prior''s strength. The mean then fixes $a = 0.35 s$.","The posterior mean is $(a + 12)/(s + 12)$. Find how large $s$ must be, and take any larger value."],"solution":"With strength $s = a + b$, the mean fixes $a = 0.35 s$. After 12 successes you need\n\n$$\\frac{0.35 s + 12}{s + 12} \\le 0.4, \\quad \\text{so} \\quad\ns \\ge \\frac{12 \\times 0.6}{0.05} = 144$$\n\nAny such $s$ will do. For example, $s = 160$ gives $a = 56$ and $b = 104$. The mean says\nwhere a prior sits, and the strength says how many observations it takes to move it.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(6,'d2a982b85ee1fc940025ed8163e3cdbb79a70cad6561798d29cb36409d237d9d','{"version":1,"title":"Change your mind","item":{"prompt":"How often does a chatbot answer a question correctly? You expect about **5 in 10**, and you trust that as much as if you had watched\n10 answers. The curve shows this belief. You are 90% sure that the true rate is in the range that\nthe flat blue line marks.\n\nNow you watch 10 answers, and **9 of the 10** succeed.\n\nDraw the range that you should now be 90% sure of. A guess is fine.","parts":[{"name":"answer","prompt":"","answer":{"kind":"span","low":0.524203,"high":0.85253,"axis":"x","features":[{"measure":"centre","within":0.05,"weight":2.0,"feedback":""},{"measure":"width","factor":1.4,"weight":1.0,"feedback":""}],"start":[0.251368,0.748632],"axes":{"x":[0.0,1.0,false],"y":[0.0,7.5,false]},"mistakes":[{"name":"ignores-prior","value":[0.735836,1.06416],"feedback":"That trusts only the new answers. What you believed before still counts, as much as 10 more.","may_coincide":false},{"name":"ignores-data","value":[0.251368,0.748632],"feedback":"That keeps your old belief, but the 10 new answers count too.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Pool the 10 imagined answers with the 10 real ones. What share of them all succeeded?","You know more than you did. Should the range be wider than before, or narrower?"],"solution":"Treat your old belief as 5 successes in 10 answers, and add what you saw. Your new estimate is\n\n$$\\frac{5 + 9}{10 + 10} = 0.7$$\n\nIt rests on 20 answers instead of 10, so the range narrows. It was 0.25 to 0.75, and is\nnow 0.52 to 0.85.\n\nThe belief before is called the **prior**, and the belief after is the **posterior**. Going from one to the\nother is a Bayesian update.","figure":{"title":"Which success rates are believable?","x_label":"True success rate","y_label":"How believable","description":"Your belief is a hump, with its middle 90% from 0.25 to 0.75. What you saw is at 0.9.","x_range":[0.0,1.0],"y_range":[0.0,7.5],"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Belief before","x":[0.0,0.00833333,0.0166667,0.025,0.0333333,0.0416667,0.05,0.0583333,0.0666667,0.075,0.0833333,0.0916667,0.1,0.108333,0.116667,0.125,0.133333,0.141667,0.15,0.158333,0.166667,0.175,0.183333,0.191667,0.2,0.208333,0.216667,0.225,0.233333,0.241667,0.25,0.258333,0.266667,0.275,0.283333,0.291667,0.3,0.308333,0.316667,0.325,0.333333,0.341667,0.35,0.358333,0.366667,0.375,0.383333,0.391667,0.4,0.408333,0.416667,0.425,0.433333,0.441667,0.45,0.458333,0.466667,0.475,0.483333,0.491667,0.5,0.508333,0.516667,0.525,0.533333,0.541667,0.55,0.558333,0.566667,0.575,0.583333,0.591667,0.6,0.608333,0.616667,0.625,0.633333,0.641667,0.65,0.658333,0.666667,0.675,0.683333,0.691667,0.7,0.708333,0.716667,0.725,0.733333,0.741667,0.75,0.758333,0.766667,0.775,0.783333,0.791667,0.8,0.808333,0.816667,0.825,0.833333,0.841667,0.85,0.858333,0.866667,0.875,0.883333,0.891667,0.9,0.908333,0.916667,0.925,0.933333,0.941667,0.95,0.958333,0.966667,0.975,0.983333,0.991667,1.0],"y":[0.0,2.93818e-06,4.54505e-05,0.000222392,0.000679145,0.00160163,0.00320712,0.00573583,0.00944327,0.0145933,0.0214517,0.0302808,0.0413343,0.0548528,0.0710602,0.0901598,0.112332,0.137732,0.166487,0.198697,0.234429,0.273721,0.316582,0.362985,0.412877,0.466171,0.522752,0.582475,0.64517,0.710638,0.778656,0.84898,0.921343,0.995459,1.07103,1.14773,1.22523,1.3032,1.38128,1.45911,1.53635,1.61263,1.68759,1.76087,1.83213,1.90102,1.9672,2.03036,2.09019,2.14639,2.19868,2.24682,2.29055,2.32966,2.36397,2.39329,2.41748,2.43642,2.45002,2.4582,2.46094,2.4582,2.45002,2.43642,2.41748,2.39329,2.36397,2.32966,2.29055,2.24682,2.19868,2.14639,2.09019,2.03036,1.9672,1.90102,1.83213,1.76087,1.68759,1.61263,1.53635,1.45911,1.38128,1.3032,1.22523,1.14773,1.07103,0.995459,0.921343,0.84898,0.778656,0.710638,0.64517,0.582475,0.522752,0.466171,0.412877,0.362985,0.316582,0.273721,0.234429,0.198697,0.166487,0.137732,0.112332,0.0901598,0.0710602,0.0548528,0.0413343,0.0302808,0.0214517,0.0145933,0.00944327,0.00573583,0.00320712,0.00160163,0.000679145,0.000222392,4.54505e-05,2.93818e-06,0.0],"faint":false},{"mark":"line","label":"Belief before","x":[0.251368,0.748632],"y":[0.790046,0.790046],"faint":false},{"mark":"rule","label":"What you saw","x":0.9,"y":null}]},"reveal":{"outcome":"You expected 0.5 and saw 0.9. Your new belief lands halfway between the two. It is also narrower, because you know more.","illustration":"beta-update-more-tries","settings":{"tries":10,"fraction":0.9,"a":5,"b":5},"before":{"pairs":[["tries",0]]},"marks":[{"mark":"line","label":"Belief after","x":[0.0,0.00833333,0.0166667,0.025,0.0333333,0.0416667,0.05,0.0583333,0.0666667,0.075,0.0833333,0.0916667,0.1,0.108333,0.116667,0.125,0.133333,0.141667,0.15,0.158333,0.166667,0.175,0.183333,0.191667,0.2,0.208333,0.216667,0.225,0.233333,0.241667,0.25,0.258333,0.266667,0.275,0.283333,0.291667,0.3,0.308333,0.316667,0.325,0.333333,0.341667,0.35,0.358333,0.366667,0.375,0.383333,0.391667,0.4,0.408333,0.416667,0.425,0.433333,0.441667,0.45,0.458333,0.466667,0.475,0.483333,0.491667,0.5,0.508333,0.516667,0.525,0.533333,0.541667,0.55,0.558333,0.566667,0.575,0.583333,0.591667,0.6,0.608333,0.616667,0.625,0.633333,0.641667,0.65,0.658333,0.666667,0.675,0.683333,0.691667,0.7,0.708333,0.716667,0.725,0.733333,0.741667,0.75,0.758333,0.766667,0.775,0.783333,0.791667,0.8,0.808333,0.816667,0.825,0.833333,0.841667,0.85,0.858333,0.866667,0.875,0.883333,0.891667,0.9,0.908333,0.916667,0.925,0.933333,0.941667,0.95,0.958333,0.966667,0.975,0.983333,0.991667,1.0],"y":[0.0,1.45917e-22,1.14596e-18,2.13735e-16,8.61867e-15,1.50131e-13,1.53766e-12,1.09153e-11,5.92421e-11,2.61902e-10,9.84768e-10,3.24794e-09,9.6127e-09,2.59749e-08,6.49478e-08,1.51881e-07,3.3504e-07,7.0209e-07,1.40577e-06,2.70255e-06,5.00911e-06,8.9825e-06,1.56313e-05,2.64662e-05,4.36991e-05,7.05032e-05,0.000111343,0.000172391,0.000262038,0.000391518,0.000575651,0.000833725,0.00119051,0.00167744,0.00233394,0.00320885,0.00436214,0.00586656,0.00780956,0.0102952,0.0134462,0.0174059,0.0223401,0.028439,0.0359189,0.0450235,0.0560249,0.0692241,0.0849511,0.103565,0.12545,0.151018,0.1807,0.214947,0.25422,0.298987,0.349715,0.406861,0.470861,0.542121,0.621002,0.707813,0.802791,0.906091,1.01777,1.13778,1.26593,1.40192,1.54527,1.69535,1.85138,2.01238,2.1772,2.34454,2.51288,2.68059,2.84584,3.00672,3.16116,3.30706,3.44223,3.5645,3.67171,3.76179,3.83278,3.88291,3.91062,3.91463,3.89399,3.84813,3.77685,3.68043,3.55961,3.41561,3.25012,3.06533,2.86387,2.64876,2.42339,2.19142,1.95668,1.72312,1.49464,1.27497,1.06759,0.875564,0.701434,0.547112,0.413795,0.301911,0.211094,0.140211,0.0874289,0.0503362,0.026115,0.0117569,0.00431146,0.00114391,0.000168262,5.86788e-06,0.0],"faint":false},{"mark":"line","label":"Belief after","x":[0.524203,0.85253],"y":[0.895848,0.895848],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(7,'c6865126a204c511acb13a3c698981f7acb8e2db81a9cc15a51a93861c3a16ba','{"version":1,"title":"The posterior mean as a formula","item":{"prompt":"You are estimating how often a chatbot answers support questions correctly. Each answer succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(6, 3)$. You will observe 16 answers.\n\nWrite the posterior mean of the rate in terms of $S$, the number of them that will succeed.","parts":[{"name":"answer","prompt":"","answer":{"kind":"expression","key":"(6 + S)/25","variables":{"S":["0","16"]},"mistakes":[{"name":"ignores-prior","value":"S/16","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"mode-for-mean","value":"(5 + S)/23","feedback":"That is where the posterior peaks. Its mean does not subtract 1 from each count.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With $S$ successes there are $16 - S$ failures.","Add each to its prior count, then take the mean."],"solution":"The posterior is $\\mathrm{Beta}(6 + S,\\; 19 - S)$. Its counts always add up to 25, so\n\n$$\\text{mean} = \\frac{6 + S}{25}$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(8,'1c3bb88b72794c61c214f6fd28b9a6458428cc334cc45443c3cbd897f7893b8f','{"version":1,"title":"Chance that the next trial succeeds","item":{"prompt":"You are estimating how often a chatbot answers support questions correctly. Each answer succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(4, 8)$. Of 15 answers, 6 succeed.\n\nWhat is the probability that the next answer succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"10/27","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"2/5","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"ignores-data","value":"1/3","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false},{"name":"mode-for-mean","value":"9/25","feedback":"That is the posterior''s peak. A prediction averages over every rate, so it uses the mean.","may_coincide":false},{"name":"trials-for-failures","value":"10/33","feedback":"The second count grows by the failures only, not by all the trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Treat the prior''s counts as earlier successes and failures.","The chance of a success is the posterior mean, and $\\mathrm{Beta}(p, q)$ has mean $p / (p + q)$."],"solution":"Add the successes, 6, to the first count and the failures, 9, to the second: the posterior is\n$\\mathrm{Beta}(10, 17)$. The chance of a success is its mean:\n\n$$\\frac{4 + 6}{4 + 8 + 15} \\approx 0.3704$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(9,'12b314c9493b918e52d13c88fdd9b9edbfef4512010941de366f8e784a1681d9','{"version":1,"title":"A stronger prior, the same data","item":{"prompt":"You are estimating how often a model''s replies are valid JSON. Each request succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(2, 2)$. Of 20 requests, 6 succeed.\n\nA colleague has the same data, but both of their prior counts are 5 times yours:\n$\\mathrm{Beta}(10, 10)$. On moving from your prior to theirs, what happens to the probability\nthat the next request succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It rises","options":["It rises","It falls","It stays the same"],"shuffle":true,"mistakes":[{"name":"prior-pulls-down","value":"It falls","feedback":"A stronger prior pulls the estimate toward its own mean, which here is above the data''s fraction.","may_coincide":false},{"name":"ignores-prior-strength","value":"It stays the same","feedback":"The prior''s mean is the same, but it now counts for more trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Compare the prior''s mean with the fraction of successes in the data."],"solution":"Your estimate always lies somewhere from the data''s fraction to the prior mean. Larger prior counts act like\nmore earlier trials with the same mean, so they pull the estimate harder toward that mean. The prior mean, $\\frac{1}{2}$, is above the data''s fraction, $\\frac{3}{10}$.\n\n$$\\text{yours} = \\frac{2 + 6}{2 + 2 + 20} \\approx 0.3333$$\n\n$$\\text{theirs} = \\frac{10 + 6}{10 + 10 + 20} = 0.4$$","figure":{"title":"The posterior, with a line at its mean","x_label":"Success rate","y_label":"Density","description":"Your posterior is a Beta(8, 16) curve.","x_range":null,"y_range":null,"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Your posterior","x":[0.0,0.00833333,0.0166667,0.025,0.0333333,0.0416667,0.05,0.0583333,0.0666667,0.075,0.0833333,0.0916667,0.1,0.108333,0.116667,0.125,0.133333,0.141667,0.15,0.158333,0.166667,0.175,0.183333,0.191667,0.2,0.208333,0.216667,0.225,0.233333,0.241667,0.25,0.258333,0.266667,0.275,0.283333,0.291667,0.3,0.308333,0.316667,0.325,0.333333,0.341667,0.35,0.358333,0.366667,0.375,0.383333,0.391667,0.4,0.408333,0.416667,0.425,0.433333,0.441667,0.45,0.458333,0.466667,0.475,0.483333,0.491667,0.5,0.508333,0.516667,0.525,0.533333,0.541667,0.55,0.558333,0.566667,0.575,0.583333,0.591667,0.6,0.608333,0.616667,0.625,0.633333,0.641667,0.65,0.658333,0.666667,0.675,0.683333,0.691667,0.7,0.708333,0.716667,0.725,0.733333,0.741667,0.75,0.758333,0.766667,0.775,0.783333,0.791667,0.8,0.808333,0.816667,0.825,0.833333,0.841667,0.85,0.858333,0.866667,0.875,0.883333,0.891667,0.9,0.908333,0.916667,0.925,0.933333,0.941667,0.95,0.958333,0.966667,0.975,0.983333,0.991667,1.0],"y":[0.0,9.65564e-09,1.08897e-06,1.63762e-05,0.000107862,0.000451684,0.00141974,0.00365965,0.008156,0.0162599,0.0296802,0.050434,0.080761,0.123009,0.179499,0.25238,0.343492,0.454232,0.585446,0.737348,0.909467,1.10063,1.30896,1.53196,1.76654,2.00914,2.25584,2.50246,2.74474,2.9784,3.19936,3.40376,3.58812,3.74941,3.88513,3.99335,4.07271,4.1225,4.14257,4.13337,4.09587,4.03153,3.94222,3.83016,3.69785,3.548,3.38343,3.20704,3.02171,2.83025,2.63535,2.43952,2.24509,2.05414,1.8685,1.68973,1.51912,1.35772,1.20628,1.06534,0.9352,0.815954,0.70752,0.609654,0.521984,0.444028,0.375224,0.314948,0.262536,0.217307,0.178572,0.145655,0.117902,0.0946901,0.0754339,0.0595927,0.0466726,0.0362275,0.0278598,0.021219,0.0159995,0.0119383,0.00881105,0.00642909,0.00463521,0.00330012,0.00231873,0.00160665,0.001097,0.00073745,0.000487633,0.000316838,0.000202052,0.000126303,7.72809e-05,4.62107e-05,2.69553e-05,1.53072e-05,8.44305e-06,4.51141e-06,2.32823e-06,1.15646e-06,5.50637e-07,2.50133e-07,1.07798e-07,4.37795e-08,1.66203e-08,5.84001e-09,1.87613e-09,5.42566e-10,1.3846e-10,3.03721e-11,5.52653e-12,7.93591e-13,8.35949e-14,5.76782e-15,2.15617e-16,3.05983e-18,7.41653e-21,2.40107e-25,0.0],"faint":false},{"mark":"rule","label":"Your posterior","x":0.333333,"y":null}]},"reveal":{"outcome":"It rises. The prior mean, $\\frac{1}{2}$, is above the data''s fraction, $\\frac{3}{10}$.","illustration":"beta-update-stronger","settings":{"factor":5,"a":2,"b":2,"n":20,"s":6},"before":{"pairs":[["factor",1]]},"marks":[{"mark":"line","label":"Their posterior","x":[0.0,0.00833333,0.0166667,0.025,0.0333333,0.0416667,0.05,0.0583333,0.0666667,0.075,0.0833333,0.0916667,0.1,0.108333,0.116667,0.125,0.133333,0.141667,0.15,0.158333,0.166667,0.175,0.183333,0.191667,0.2,0.208333,0.216667,0.225,0.233333,0.241667,0.25,0.258333,0.266667,0.275,0.283333,0.291667,0.3,0.308333,0.316667,0.325,0.333333,0.341667,0.35,0.358333,0.366667,0.375,0.383333,0.391667,0.4,0.408333,0.416667,0.425,0.433333,0.441667,0.45,0.458333,0.466667,0.475,0.483333,0.491667,0.5,0.508333,0.516667,0.525,0.533333,0.541667,0.55,0.558333,0.566667,0.575,0.583333,0.591667,0.6,0.608333,0.616667,0.625,0.633333,0.641667,0.65,0.658333,0.666667,0.675,0.683333,0.691667,0.7,0.708333,0.716667,0.725,0.733333,0.741667,0.75,0.758333,0.766667,0.775,0.783333,0.791667,0.8,0.808333,0.816667,0.825,0.833333,0.841667,0.85,0.858333,0.866667,0.875,0.883333,0.891667,0.9,0.908333,0.916667,0.925,0.933333,0.941667,0.95,0.958333,0.966667,0.975,0.983333,0.991667,1.0],"y":[0.0,3.2306e-20,8.71846e-16,3.13904e-13,1.92813e-11,4.4906e-10,5.65958e-09,4.66636e-08,2.81882e-07,1.34205e-06,5.29341e-06,1.79227e-05,5.34772e-05,0.000143443,0.000351285,0.000795109,0.00167985,0.00333959,0.0062892,0.0112823,0.0193711,0.0319597,0.0508445,0.0782296,0.116711,0.169218,0.238916,0.329055,0.442786,0.582942,0.751796,0.950822,1.18047,1.43998,1.72724,2.03873,2.36954,2.71347,3.06321,3.41058,3.74691,4.06335,4.3513,4.60275,4.81068,4.96936,5.07459,5.12386,5.11646,5.05344,4.93752,4.77293,4.56519,4.32078,4.04688,3.75104,3.44083,3.12363,2.80629,2.495,2.19508,1.91094,1.64597,1.4026,1.1823,0.985703,0.812679,0.662477,0.533844,0.425162,0.334568,0.260069,0.199636,0.151286,0.113138,0.0834662,0.0607182,0.043535,0.0307508,0.0213865,0.0146364,0.00985065,0.0065153,0.0042317,0.00269681,0.00168482,0.00103085,0.00061704,0.000360905,0.000206003,0.000114586,6.20124e-05,3.25954e-05,1.66079e-05,8.18481e-06,3.89205e-06,1.78086e-06,7.81664e-07,3.27957e-07,1.31001e-07,4.95899e-08,1.76953e-08,5.91526e-09,1.83902e-09,5.27185e-10,1.37925e-10,3.25264e-11,6.81016e-12,1.24231e-12,1.92811e-13,2.46941e-14,2.50684e-15,1.91005e-16,1.01189e-17,3.33239e-19,5.73431e-21,3.85437e-23,5.86517e-26,5.93777e-30,8.03356e-37,0.0],"faint":false},{"mark":"rule","label":"Their posterior","x":0.4,"y":null},{"mark":"points","label":"Prior mean","x":[0.5],"y":[0.0],"highlight":true},{"mark":"points","label":"Data''s fraction","x":[0.3],"y":[0.0],"highlight":false}]}}}');
INSERT INTO "snapshots" VALUES(10,'2d4d74cfbb1cc3ce0db133025c26c1da59396e140e112dbb57fd518b4d8c532d','{"version":1,"title":"A perfect short record against a good long one","item":{"prompt":"Two translation models are given test prompts. Each model\npasses tests independently, at an unknown rate of its own. Your prior for each rate is\n$\\mathrm{Beta}(1, 3)$.\n\n| Model | Tests | Passes |\n| --- | --- | --- |\n| New | $4$ | $4$ |\n| Old | $42$ | $37$ |","parts":[{"name":"new","prompt":"What is the posterior mean of the new model''s rate?","answer":{"kind":"number","key":"5/8","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"1","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"1/4","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"old","prompt":"What is the posterior mean of the old model''s rate?","answer":{"kind":"number","key":"19/23","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"37/42","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"1/4","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"run","prompt":"You go on testing only the new model, and it keeps passing. After how many more tests is its posterior mean first above the old model''s?","answer":{"kind":"integer","key":"10","mistakes":[{"name":"ignores-prior","value":"0","feedback":"Its raw fraction is already higher, but its posterior mean is not.","may_coincide":false},{"name":"rounds-down","value":"9","feedback":"After that many, the new model''s posterior mean is still just below.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Update each model on its own. The prior''s counts matter far more beside a small sample.","After $m$ more passes, the top and the bottom of the new model''s fraction have both grown by $m$."],"solution":"Add each model''s results to the prior''s counts:\n\n$$\\text{new} = \\frac{1 + 4}{1 + 3 + 4} = 0.625$$\n\n$$\\text{old} = \\frac{1 + 37}{1 + 3 + 42} \\approx 0.8261$$\n\nThe new model has never failed, but 4 tests are too few to move it far from the prior: $0.625$\nis below $0.826$. After $m$ more passes, it is ahead if\n\n$$\\frac{5 + m}{8 + m} > 0.8261$$\n\nThe two sides are equal at $m = 9.25$, so it takes 10 more passes.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(11,'d1e034fc4db0d255cc96e9ebd97c64937fa82dfc03e887c1b4515469f554f6fd','{"version":1,"title":"A half-width from a file of held-out cases","item":{"prompt":"A model predicts how many minutes a training job will take. The file has simulated results for 89 held-out\njobs, which are exchangeable with new ones. Open it in a spreadsheet or a notebook.\n\nA split conformal interval is the prediction plus or minus one of these jobs'' absolute errors. What is the\nsmallest such half-width that is guaranteed to cover a new job with probability at least $0.95$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"108/5","unit":"min","rtol":"0","atol":"1/20","mistakes":[{"name":"keeps-signs","value":"87/5","feedback":"Take the absolute value of each error before you sort them.","may_coincide":false},{"name":"one-rank-low","value":"103/5","feedback":"That is one rank too low. Count the new case too, and round up.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The rank is $k = \\lceil (n + 1)(1 - \\alpha) \\rceil$ for $n$ residuals, where the brackets round up.","Make a column of absolute errors. In a spreadsheet, `SMALL(column, k)` gives rank $k$."],"solution":"A new residual is equally likely to take any of 90 places among the 89 known ones, so rank $k$ covers it with probability $k / 90$. That must reach $0.95$, so round up:\n\n$$k = \\lceil 90 \\times 0.95 \\rceil = \\lceil 85.5 \\rceil = 86$$\n\nSort the absolute errors from the smallest. Those of rank 85, 86 and 87 are\n$20.6$, $21.6$ and $23.1$, so the half-width is\n$21.6$ minutes.","figure":null,"reveal":null,"files":[{"kind":"data","name":"jobs.csv","description":"89 rows of predicted, actual","digest":"389a80c55e21f7a37bc94adca74d47a36eff0c3f598879922aa0586e66366474"}]}}');
INSERT INTO "snapshots" VALUES(12,'311f5d2fb41f6f41eea8872fb9ee92194f7d8cfdf9781769a6fa80101fdbaa52','{"version":1,"title":"An interval from a list of residuals","item":{"prompt":"A model predicts how many hours a training job will take. To calibrate it, you record its absolute residuals on 5 held-out jobs, which are exchangeable with new ones. You allow a miss rate of $\\alpha = 0.3$. The residuals are $1.1$, $3.4$, $3.5$, $2.6$, $0.4$.\n\nA split conformal interval is the prediction plus or minus the $k$-th smallest of these residuals, where $k$ is the lowest rank at which the interval covers a new case with probability at least $1 - \\alpha$. If no rank does, the interval runs from minus infinity to infinity.\n\nFor a new case the model predicts $4$. What is the interval?","parts":[{"name":"answer","prompt":"","answer":{"kind":"interval","low":"1/2","high":"15/2","rtol":"0","atol":"1/100","mistakes":[{"name":"omits-the-new-case","value":["3/5","37/5"],"feedback":"The new case takes a place in the ranking too, so there is one more place than there are residuals.","may_coincide":false},{"name":"full-width-for-half","value":["9/4","23/4"],"feedback":"An error can go either way, so use the whole residual on each side.","may_coincide":false},{"name":"skips-sorting","value":["18/5","22/5"],"feedback":"Sort the residuals before you count up to rank $k$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Sort the residuals, and work out which of them you need.","The rank is $k = \\lceil (n + 1)(1 - \\alpha) \\rceil$ for $n$ residuals, where the brackets round up."],"solution":"A new residual is equally likely to take any of 6 places among the 5 known ones, so rank $k$ covers it with probability $k / 6$. That must reach $0.7$, so round up:\n\n$$k = \\lceil 6 \\times 0.7 \\rceil = \\lceil 4.2 \\rceil = 5$$\n\nIn order, the residuals are $0.4$, $1.1$, $2.6$, $3.4$, $3.5$. Rank 5 is $3.5$, so the interval is\n\n$$4 \\pm 3.5 = [0.5,\\; 7.5]$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(13,'c0f119f4bd5ade5f54d977c497bd4632d4216fa4f5d7b9d0e030cf429226b897','{"version":1,"title":"Mark a limit that you can promise","item":{"prompt":"A model predicts a server''s latency on a request. The bars show the size of its errors on 13 requests that it was not trained on,\nfrom smallest to largest.\n\nOne more case will come from the same source. You want to promise that its error will stay within a limit,\nwith probability at least **60%**. Mark the lowest limit that keeps this promise. It is the top of\none of the bars or, if none is tall enough, the zone for infinity.","parts":[{"name":"answer","prompt":"","answer":{"kind":"position","key":6.2,"among":[0.7,1.2,1.8,2.5,3.1,4.0,4.6,5.3,6.2,6.9,8.0,8.7,9.5,"inf"],"axis":"y","features":[{"measure":"place","within":0.0,"weight":1.0,"feedback":""}],"start":0.7,"axes":{"x":[0.4,14.6,false],"y":[0.0,12.35,false]},"mistakes":[{"name":"leaves-out-new-case","value":5.3,"feedback":"That covers 8 of the 13 old errors. With the new one there are 14, and 8 of 14 is less than 60%.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Sort the new error in among the old ones. It is equally likely to take any of 14 places.","A limit at bar number $k$ covers $k$ of those 14 places."],"solution":"These errors are called **residuals**, and the miss rate that you allow is $\\alpha = 0.4$.\n\nA new residual is equally likely to take any of 14 places among the 13 known ones, so rank $k$ covers it with probability $k / 14$. That must reach $0.6$, so round up:\n\n$$k = \\lceil 14 \\times 0.6 \\rceil = \\lceil 8.4 \\rceil = 9$$\n\nThe prediction plus or minus this limit is a **conformal interval**.","figure":{"title":"13 errors, sorted","x_label":"Rank","y_label":"Size of the error","description":"The errors are 0.7, 1.2, 1.8, 2.5, 3.1, 4, 4.6, 5.3, 6.2, 6.9, 8, 8.7, 9.5. Above them is a zone for infinity.","x_range":[0.4,14.6],"y_range":[0.0,12.35],"log_x":false,"log_y":false,"marks":[{"mark":"bars","label":"Errors","x":[1.0,2.0,3.0,4.0,5.0,6.0,7.0,8.0,9.0,10.0,11.0,12.0,13.0],"y":[0.7,1.2,1.8,2.5,3.1,4.0,4.6,5.3,6.2,6.9,8.0,8.7,9.5],"base":null,"width":0.8},{"mark":"band","label":"Infinity","x":[0.0,15.0],"low":[11.115,11.115],"high":[12.35,12.35]}]},"reveal":{"outcome":"A new error can fall into 14 equally likely places among the old ones. Bar number 9 covers 9 of those places, which is 64.3%. It is the first to reach 60%.","illustration":null,"settings":{"n":13,"alpha":{"fraction":"2/5"}},"marks":[{"mark":"bars","label":"Rank 9","x":[9.0],"y":[6.2],"base":null,"width":0.8},{"mark":"rule","label":"Rank 9","x":null,"y":6.2}]}}}');
INSERT INTO "snapshots" VALUES(14,'da2cdb50cf20397c89ed827b9a2b19fa4ac88af08b914181116e92eecea5d9aa','{"version":1,"title":"The steps of a split conformal interval","item":{"prompt":"You have 381 labelled cases, and want an interval for the price of a house that covers a new\ncase with probability at least 75%, whatever the model.\n\nWhich steps give the narrowest split conformal interval that does so, and in what order?","parts":[{"name":"answer","prompt":"","answer":{"kind":"ordering","steps":[["Split the cases at random: 300 for training and 81 for calibration"],["Fit the model to the training cases"],["Find the absolute error on each calibration case"],["Let $q$ be the error of rank 62, counting from the smallest"],["For a new case, report the prediction $\\pm\\, q$"]],"distractors":["Find the absolute error on each training case","Fit the model to all the cases","Let $q$ be the error of rank 61, counting from the smallest"],"_shown":["For a new case, report the prediction $\\pm\\, q$","Find the absolute error on each calibration case","Fit the model to all the cases","Find the absolute error on each training case","Let $q$ be the error of rank 62, counting from the smallest","Split the cases at random: 300 for training and 81 for calibration","Fit the model to the training cases","Let $q$ be the error of rank 61, counting from the smallest"],"mistakes":[{"name":"calibrates-on-training","value":["Find the absolute error on each training case"],"feedback":"The model has seen those cases, so their errors are too small.","may_coincide":false},{"name":"omits-the-new-case","value":["Let $q$ be the error of rank 61, counting from the smallest"],"feedback":"The new case is ranked too, so the rank comes from $n + 1$.","may_coincide":false},{"name":"fits-on-calibration","value":["Fit the model to all the cases"],"feedback":"Calibration cases must be as unseen by the model as a new case is.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The guarantee needs the model to treat the calibration cases just as it treats a new one.","With $n$ calibration cases, the rank is $n + 1$ times the coverage, rounded up."],"solution":"Split first, and fit to the training cases alone. The 81 calibration errors and a new case''s error are then\nexchangeable, so the new one is equally likely to have any of the 82 ranks. Errors on cases that the\nmodel was fitted to would be too small.\n\nThe rank is $\\lceil 82 \\times 0.75 \\rceil = 62$, which covers with probability\n$62/82 \\approx 0.7561$. Rank 61 would cover with probability\n$61/82 \\approx 0.7439$, which is too little, and rank 63\nwould widen the interval needlessly.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(15,'f0d8cf95271a5b369417157a2c348fb3a5709567c48851b5a7ca81c24246fbd7','{"version":1,"title":"Which models have evidence in closed form?","item":{"prompt":"You want each model''s evidence, the likelihood averaged over the prior, with no grid and no sampling. Each\nline gives a prior and how the data arise. Wherever noise is normal, its variance is known.\n\nWhich of these are conjugate pairs, and so have their evidence in closed form for any data?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["A normal prior on a mean, with normal values","A Gamma prior on a Poisson mean, with counts of failures","A Beta prior on a pass rate, with a binomial count of passes","A normal prior on a linear head over a frozen network, with normal noise"],"options":["A normal prior on the log odds of a pass, with a binomial count of passes","A normal prior on a mean, with normal values","A Gamma prior on a Poisson mean, with counts of failures","A Beta prior on a pass rate, with a binomial count of passes","A normal prior on a linear head over a frozen network, with normal noise"],"shuffle":true,"mistakes":[{"name":"normal-is-always-conjugate","value":"A normal prior on the log odds of a pass, with a binomial count of passes","feedback":"A normal prior on the log odds of a pass, with a binomial count of passes: not conjugate. The likelihood has the shape of a Beta in the rate, not of a normal in the log odds.","may_coincide":false},{"name":"misses-conjugate-pair","value":"A Gamma prior on a Poisson mean, with counts of failures","feedback":"A Gamma prior on a Poisson mean, with counts of failures: conjugate too. The posterior is a Gamma.","may_coincide":false},{"name":"misses-conjugate-pair","value":"A normal prior on a mean, with normal values","feedback":"A normal prior on a mean, with normal values: conjugate too. The posterior is normal.","may_coincide":false},{"name":"misses-conjugate-pair","value":"A Beta prior on a pass rate, with a binomial count of passes","feedback":"A Beta prior on a pass rate, with a binomial count of passes: conjugate too. The posterior is a Beta.","may_coincide":false},{"name":"misses-conjugate-pair","value":"A normal prior on a linear head over a frozen network, with normal noise","feedback":"A normal prior on a linear head over a frozen network, with normal noise: conjugate too. The frozen network only supplies features, so the posterior is normal.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Read the likelihood as a function of the unknown. Does it have the same form as the prior?","A normal prior stays normal when the noise is normal and the prediction is linear in the unknowns."],"solution":"When prior times likelihood stays in the prior''s family, the area under it is known: that area is the evidence.\n\n- A Gamma prior on a Poisson mean, with counts of failures: **yes**. The posterior is a Gamma.\n- A normal prior on a mean, with normal values: **yes**. The posterior is normal.\n- A Beta prior on a pass rate, with a binomial count of passes: **yes**. The posterior is a Beta.\n- A normal prior on a linear head over a frozen network, with normal noise: **yes**. The frozen network only supplies features, so the posterior is normal.\n- A normal prior on the log odds of a pass, with a binomial count of passes: **no**. The likelihood has the shape of a Beta in the rate, not of a normal in the log odds.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(16,'acf7ecf3399a863820aebb1ba302fb44f17dfc524b0ae03493175af075eeb6a1','{"version":1,"title":"The posterior of a normal mean","item":{"prompt":"Your prior for the true effect of distillation on a model''s score is normal, with mean $2$ and variance 1. Each evaluation measures that effect with independent normal noise of variance 1. You run 5 evaluations, and they average $5$.\n\nGive the mean and the variance, in that order, of your posterior for the true effect.","parts":[{"name":"answer","prompt":"","answer":{"kind":"vector","keys":["9/2","1/6"],"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-sample-size","value":["7/2","1/2"],"feedback":"That is the update for one evaluation. An average of several is more precise.","may_coincide":false},{"name":"ignores-prior","value":["5","1/5"],"feedback":"That uses the evaluations alone. The prior adds its own precision, and pulls on the mean.","may_coincide":false},{"name":"swaps-weights","value":["5/2","1/6"],"feedback":"The variance is right. In the mean, the more precise source gets the larger weight.","may_coincide":false},{"name":"precision-for-variance","value":["9/2","6"],"feedback":"The mean is right. The second number is the precision, 1 over the variance.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Work with precisions, each 1 over a variance. Every evaluation adds its own to the prior''s.","The posterior mean weights the prior mean and the average by their shares of the total precision."],"solution":"A precision is 1 over a variance. The prior''s is $1$, and the data''s is the number of evaluations over the noise variance, $5$. Precisions add:\n\n$$\\text{variance} = \\left(1 + 5\\right)^{-1} \\approx 0.1667$$\n\nThe posterior mean weights the prior mean and the data by their shares of the total precision:\n\n$$\\frac{1}{6} \\times 2 + \\frac{5}{6} \\times 5 = 4.5$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(17,'eb9adf2fe23535c07d55bb6b8c5a04042537b310c84e103c33a2dd4afd64dbaf','{"version":1,"title":"The chance that a thinned network still sees its input","item":{"prompt":"This pruned network is trained with dropout. On each pass, every unit in layer 1 is dropped with probability\n$0.7$ and every unit in layer 2 with probability $0.6$, all independently. Each\npass thus draws one thinned network.\n\nWhat is the probability that the thinned network still has a path from its input to its output?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"69/250","rtol":"1/100","atol":"0","mistakes":[{"name":"independent-paths","value":"4977/15625","feedback":"The three paths are not independent: two of them share A, and two share D.","may_coincide":false},{"name":"fully-connected","value":"204/625","feedback":"A unit left in each layer is not enough, because B does not feed C.","may_coincide":false},{"name":"keeps-at-drop-rate","value":"357/500","feedback":"The rates are for dropping, not keeping.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Take two cases: A is kept, or A is dropped.","With A, either unit of layer 2 will do. Without A, only one path is left."],"solution":"If A is kept, the output is reached unless both C and D are dropped, so with probability\n$1 - 0.6^2 = 0.64$. If A is dropped, both B and D must be kept.\n\n$$0.3 \\times 0.64 + 0.7 \\times 0.3 \\times 0.4$$\n\nSo the probability is $p = 0.276$. The other thinned networks give one output whatever the input, and\ndropout''s average over networks includes them too.","figure":null,"reveal":null,"files":[{"kind":"picture","name":"picture-584f7e32f0f2.svg","description":"A network with two hidden layers. The input feeds A and B, in layer 1. A feeds both C and D, in layer 2, but B feeds only D. C and D feed the output.","digest":"584f7e32f0f298cbfcd6213f8b1c7fbfeb5c1482454bb2efd3679948b330748d"}]}}');
INSERT INTO "snapshots" VALUES(18,'ad1c3412cec91f4d5c375067a6af9ae24f0a0c5748d03f9a3c4798ed25fdb032','{"version":1,"title":"Draw the band of uncertainty","item":{"prompt":"A Gaussian process describes a model''s score against a training setting. Before any data, its grey band of two standard\ndeviations reaches 2 either side of 0. Its length-scale is 1: the curve''s values\nstay alike over about that distance. You then make four observations, each with noise of standard\ndeviation 0.15.\n\nThe line is the new mean. How wide is the band round it now? Draw it at the three places.","parts":[{"name":"answer","prompt":"","answer":{"kind":"heights","x":[1.0,5.5,7.25],"around":[1.73319e-06,1.00155,0.805349],"y":[2.0,0.286682,1.27096],"features":[{"measure":"order","weight":1.0,"feedback":""},{"measure":"height","within":0.4,"weight":2.0,"feedback":""}],"start":[2.0,2.0,2.0],"axes":{"x":[0.0,10.0,false],"y":[-3.0,3.0,false]},"mistakes":[{"name":"one-width-everywhere","value":[0.4,0.4,0.4],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.1,1.1,1.1],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.8,1.8,1.8],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["At an observation, only its noise leaves you in doubt.","Several length-scales from every observation, the data say nothing. What is left?"],"solution":"The band reaches two posterior standard deviations either side of the mean.\n\n\n| Where | Setting | Reach |\n| --- | --- | --- |\n| Far away | $1$ | $2.00$ |\n| At an observation | $5.5$ | $0.29$ |\n| In the gap | $7.25$ | $1.27$ |\n\n\nAt an observation that is a little under twice the noise. In the gap, the observations on both sides still\nhelp. Several length-scales away they no longer do, and the band is the prior''s again.","figure":{"title":"Four observations, and the band before them","x_label":"Setting x","y_label":"Response","description":"The prior''s band runs from \u22122 to 2. The observations are at x = 5.5, 6, 8.5, 9.","x_range":[0.0,10.0],"y_range":[-3.0,3.0],"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0],"high":[2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0]},{"mark":"line","label":"New mean","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"y":[-2.1807e-10,3.39277e-09,1.83874e-08,6.889e-08,2.20429e-07,6.40274e-07,1.73319e-06,4.4327e-06,1.07979e-05,2.51828e-05,5.64259e-05,0.00012177,0.00025356,0.000510148,0.000992778,0.00187031,0.00341327,0.00603763,0.0103561,0.0172316,0.0278224,0.0436033,0.0663443,0.0980245,0.140667,0.196085,0.265557,0.349455,0.446898,0.555483,0.671197,0.788554,0.900998,1.00155,1.08361,1.14184,1.17291,1.176,1.15296,1.10804,1.04728,0.977547,0.905596,0.83706,0.775755,0.723313,0.679208,0.641159,0.605806,0.569514,0.529155,0.482717,0.429649,0.370885,0.308606,0.245773,0.185588,0.13096,0.084097,0.046274,0.0177868],"faint":false},{"mark":"points","label":"Observations","x":[5.5,6.0,8.5,9.0],"y":[1.0,1.2,0.5,0.3],"highlight":false}]},"reveal":{"outcome":"The band pinches at the data, swells in the gap, and far away is as wide as the prior''s.","illustration":"gaussian-process-clusters","settings":{"length_scale":1,"noise_sd":0.15,"x":[5.5,6.0,8.5,9],"y":[1.0,1.2,0.5,0.3]},"marks":[{"mark":"band","label":"Posterior band","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-1.99999,-1.99997,-1.99994,-1.99987,-1.99973,-1.99945,-1.99888,-1.9978,-1.99574,-1.99191,-1.98497,-1.97274,-1.95188,-1.9176,-1.86362,-1.78238,-1.66589,-1.50693,-1.30085,-1.04733,-0.751975,-0.427206,-0.092207,0.228196,0.505869,0.714864,0.844478,0.902515,0.886284,0.784339,0.606031,0.378127,0.132354,-0.100316,-0.293022,-0.425699,-0.487004,-0.475305,-0.398655,-0.273763,-0.124111,0.022585,0.137494,0.196093,0.190324,0.131756,0.0219234,-0.149355,-0.37477,-0.632444,-0.898592,-1.1526,-1.379],"high":[2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.00001,2.00002,2.00006,2.00012,2.00024,2.00047,2.00087,2.00154,2.00256,2.00399,2.00569,2.00721,2.00752,2.00481,1.9963,1.97843,1.94722,1.8991,1.83196,1.74624,1.64577,1.53817,1.4346,1.34891,1.29613,1.28823,1.32274,1.38116,1.45953,1.56766,1.69989,1.83796,1.9622,2.05541,2.10421,2.09982,2.03851,1.92193,1.75707,1.55608,1.33572,1.11644,0.920815,0.769342,0.668973,0.610015,0.595288,0.640902,0.745946,0.894364,1.06679,1.24515,1.41457]}]}}}');
INSERT INTO "snapshots" VALUES(19,'f8e7261c46f9d66a22af078006b880256918aabc9fcba3f425b2fd54eb6e4937','{"version":1,"title":"Draw the line that the prior allows","item":{"prompt":"You predict a human rater''s centred score, $y$, from a reward model''s centred score, $x$. The model is $y = bx$ plus independent normal noise, with no intercept.\n\nThe four points alone suggest a slope of $0.7$, give or take 0.11. That is the maximum\nlikelihood estimate (**MLE**). Before seeing them, your normal **prior** said that the slope is $0$, give\nor take 0.06. Each fan shows its \"give or take\", which is one standard deviation.\n\nDraw the most probable line, given both. It is called the maximum a posteriori (**MAP**) estimate.","parts":[{"name":"answer","prompt":"","answer":{"kind":"curve","x":[0.0,8.0],"given":1,"y":[0.0,1.21294],"features":[{"measure":"height","within":0.7,"weight":1.0,"feedback":""}],"start":[0.0,5.6],"axes":{"x":[0.0,8.0,false],"y":[-2.5,10.0,false]},"mistakes":[{"name":"ignores-prior","value":[0.0,5.6],"feedback":"That is nearly the data''s own line. The prior pulls it flatter.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The answer lies between the two lines. The narrower fan is surer, so it pulls harder."],"solution":"Weight each slope by one over its variance. That gives the data 22% of the weight, and the\nprior''s slope of 0 the rest. So the MAP slope is $0.15$.\n\n**Ridge regression** gives the same line, when its penalty $\\lambda$ is the noise variance over the prior\nvariance. Here $\\lambda = 1.25^2 / 0.06^2 \\approx 434$, and the slope is\n\n$$\\frac{\\sum xy}{\\sum x^2 + \\lambda} = \\frac{84}{120 + 434}\n\\approx 0.15$$","figure":{"title":"What the data say, and what the prior says","x_label":"Feature x","y_label":"Response y","description":"Two fans spread from the origin. At x = 8, the data''s is centred on 5.6 and the prior''s on 0.","x_range":[0.0,8.0],"y_range":[-2.5,10.0],"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Data (MLE)","x":[0.0,8.0],"y":[0.0,5.6],"faint":false},{"mark":"band","label":"Data (MLE)","x":[0.0,8.0],"low":[0.0,4.68713],"high":[0.0,6.51287]},{"mark":"points","label":"Data (MLE)","x":[2.0,4.0,6.0,8.0],"y":[2.3375,1.8625,3.2625,6.5375],"highlight":false},{"mark":"line","label":"Prior","x":[0.0,8.0],"y":[0.0,0.0],"faint":false},{"mark":"band","label":"Prior","x":[0.0,8.0],"low":[0.0,-0.48],"high":[0.0,0.48]}]},"reveal":{"outcome":"The prior shrinks the slope from $0.7$ to $0.15$. The line ends up nearer the prior, whose fan is the narrower.","illustration":"ridge-map-fans","settings":{"prior_sd":{"fraction":"3/50"},"mle":{"fraction":"7/10"},"noise_sd":{"fraction":"5/4"}},"marks":[{"mark":"line","label":"Both (MAP)","x":[0.0,8.0],"y":[0.0,1.21294],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(20,'7a90cbd0e4d308a069a424c5af9dbaf957616097576fe411970af0a5f8bc7ce5','{"version":1,"title":"The posterior covariance of an intercept and a slope","item":{"prompt":"An analyst models the change in sales $y$ against the change in price $x$. The model is $y = a + bx$ plus normal noise of variance 2. Before any\ndata, $a$ and $b$ are independent and normal, each with mean 0 and variance 0.5.\n\nOne $y$ is then observed at each of $x = -3$, $0$ and $4$. Take the coefficients in the\norder $(a, b)$.","parts":[{"name":"precision","prompt":"What is their posterior precision matrix?","answer":{"kind":"matrix","rows":[["7/2","1/2"],["1/2","29/2"]],"by_entry":true,"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":[["3/2","1/2"],["1/2","25/2"]],"feedback":"The prior adds its precision too.","may_coincide":false},{"name":"variance-for-precision","value":[["2","1/2"],["1/2","13"]],"feedback":"The diagonal gains the prior''s precision, which is 1 over its variance.","may_coincide":false},{"name":"ignores-noise","value":[["5","1"],["1","27"]],"feedback":"Noisier data add less precision.","may_coincide":false}]},"weight":"1","carried":null},{"name":"covariance","prompt":"What is their posterior covariance matrix?","answer":{"kind":"matrix","rows":[["29/101","-1/101"],["-1/101","7/101"]],"by_entry":false,"rtol":"1/100","atol":"0","mistakes":[{"name":"inverts-each-entry","value":[["2/7","2"],["2","2/29"]],"feedback":"A matrix is not inverted entry by entry.","may_coincide":false},{"name":"keeps-off-diagonal-sign","value":[["29/101","1/101"],["1/101","7/101"]],"feedback":"In the inverse of a $2 \\times 2$ matrix, the entries off the diagonal change sign.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Precisions add. The data''s is $X^\\top X / \\sigma^2$, where each row of $X$ is $(1, x)$.","The prior''s precision is diagonal. The covariance is the inverse of the sum."],"solution":"Each row of $X$ is $(1, x)$, so $X^\\top X$ holds $n$, $\\sum x$ and $\\sum x^2$. The precision is the data''s\nplus the prior''s:\n\n$$\\frac{1}{2} \\begin{pmatrix}3 & 1 \\\\ 1 & 25\\end{pmatrix} + \\frac{1}{0.5} I = \\begin{pmatrix}3.5 & 0.5 \\\\ 0.5 & 14.5\\end{pmatrix}$$\n\nIts determinant is $\\frac{101}{2}$, and its inverse is the covariance:\n\n$$\\frac{2}{101} \\begin{pmatrix}14.5 & -0.5 \\\\ -0.5 & 3.5\\end{pmatrix} \\approx \\begin{pmatrix}0.2871 & -0.009901 \\\\ -0.009901 & 0.06931\\end{pmatrix}$$\n\nNo $y$ was needed: the observed values move the posterior, but only the inputs set its spread. The mean of\nthe $x$ values is above 0, so a steeper line needs a\nlower intercept, and the covariance of $a$ and $b$ is\nnegative.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(21,'643827e3f98478f75c4cec760908d4ff63c268c1a9f41ca0da26ec2a9b7d6d7c','{"version":1,"title":"Which prior drew these curves?","item":{"prompt":"Before fitting $f(x) = b_0 + b_1 x + b_2 x^2$, you look at what your prior expects. It makes the coefficients\nindependent and normal, each with mean 0 and variance $\\tau^2$.\n\nThe figure shows three sets of simulated curves. In some order, they come from $\\tau^2 = 0.25$,\n$2.25$ and $20.25$. Which set comes from $\\tau^2 = 2.25$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"Set A","options":["Set A","Set B","Set C"],"shuffle":false,"mistakes":[{"name":"misjudges-spread","value":"Set B","feedback":"Set B has the narrowest spread, so it comes from the smallest variance.","may_coincide":false},{"name":"misjudges-spread","value":"Set C","feedback":"Set C has the widest spread, so it comes from the largest variance.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["What does multiplying every coefficient by 3 do to a curve?","At $x = 0$ a curve''s height is $b_0$, whose standard deviation is $\\tau$. Compare the sets there."],"solution":"A prior on coefficients is a prior on functions: scaling every coefficient scales the whole curve. At\n$x = 0$ the height is $b_0$, so for $\\tau^2 = 2.25$ the curves should be spread about 0\nwith a standard deviation of $\\tau = 1.5$. That is Set A.\n\nFrom the narrowest to the widest, the sets are Set B ($\\tau^2 = 0.25$), Set A ($2.25$) and\nSet C ($20.25$).","figure":{"title":"Curves from three priors","x_label":"x","y_label":"f(x)","description":"Set A runs between -3.45 and 3.45. Set B runs between -0.71 and 1.05. Set C runs between -13.95 and 10.35.","x_range":null,"y_range":null,"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Set A","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[0.45,0.1545,-0.102,-0.3195,-0.498,-0.6375,-0.738,-0.7995,-0.822,-0.8055,-0.75,-0.6555,-0.522,-0.3495,-0.138,0.1125,0.402,0.7305,1.098,1.5045,1.95,null,3.45,3.1125,2.79,2.4825,2.19,1.9125,1.65,1.4025,1.17,0.9525,0.75,0.5625,0.39,0.2325,0.09,-0.0375,-0.15,-0.2475,-0.33,-0.3975,-0.45,null,-1.95,-1.3845,-0.858,-0.3705,0.078,0.4875,0.858,1.1895,1.482,1.7355,1.95,2.1255,2.262,2.3595,2.418,2.4375,2.418,2.3595,2.262,2.1255,1.95,null,-1.95,-1.8825,-1.83,-1.7925,-1.77,-1.7625,-1.77,-1.7925,-1.83,-1.8825,-1.95,-2.0325,-2.13,-2.2425,-2.37,-2.5125,-2.67,-2.8425,-3.03,-3.2325,-3.45,null],"faint":false},{"mark":"line","label":"Set B","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[0.25,0.3485,0.434,0.5065,0.566,0.6125,0.646,0.6665,0.674,0.6685,0.65,0.6185,0.574,0.5165,0.446,0.3625,0.266,0.1565,0.034,-0.1015,-0.25,null,-0.25,-0.3085,-0.354,-0.3865,-0.406,-0.4125,-0.406,-0.3865,-0.354,-0.3085,-0.25,-0.1785,-0.094,0.0035,0.114,0.2375,0.374,0.5235,0.686,0.8615,1.05,null,-0.65,-0.6725,-0.69,-0.7025,-0.71,-0.7125,-0.71,-0.7025,-0.69,-0.6725,-0.65,-0.6225,-0.59,-0.5525,-0.51,-0.4625,-0.41,-0.3525,-0.29,-0.2225,-0.15,null,0.65,0.6325,0.61,0.5825,0.55,0.5125,0.47,0.4225,0.37,0.3125,0.25,0.1825,0.11,0.0325,-0.05,-0.1375,-0.23,-0.3275,-0.43,-0.5375,-0.65,null],"faint":false},{"mark":"line","label":"Set C","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[-13.95,-12.9375,-11.97,-11.0475,-10.17,-9.3375,-8.55,-7.8075,-7.11,-6.4575,-5.85,-5.2875,-4.77,-4.2975,-3.87,-3.4875,-3.15,-2.8575,-2.61,-2.4075,-2.25,null,5.85,6.3765,6.786,7.0785,7.254,7.3125,7.254,7.0785,6.786,6.3765,5.85,5.2065,4.446,3.5685,2.574,1.4625,0.234,-1.1115,-2.574,-4.1535,-5.85,null,2.25,1.5975,0.99,0.4275,-0.09,-0.5625,-0.99,-1.3725,-1.71,-2.0025,-2.25,-2.4525,-2.61,-2.7225,-2.79,-2.8125,-2.79,-2.7225,-2.61,-2.4525,-2.25,null,5.85,4.9635,4.194,3.5415,3.006,2.5875,2.286,2.1015,2.034,2.0835,2.25,2.5335,2.934,3.4515,4.086,4.8375,5.706,6.6915,7.794,9.0135,10.35,null],"faint":false}]},"reveal":null}}');
INSERT INTO "snapshots" VALUES(22,'64d800b81a1d1982abec0c65df1bf3dc52955e496819327c11bcb5c3ba6395f8','{"version":1,"title":"Odd or even?","item":{"prompt":"Will 38 + 46 be odd or even?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"even","options":["neither","odd","even"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":{"outcome":"The sum came out as 84.","illustration":null,"settings":{}}}}');
INSERT INTO "snapshots" VALUES(23,'0ee9ac122c09d7f442428b86269788d34bb2d4e3ef13d1d93dbaa9ec5d609668','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 160?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["5","2"],"options":["7","5","3","2"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(24,'3970194b6ee45d01567973f17186fa74fbeea4f4bf681bd2e9ce59fa3152912a','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 79 + 74?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"153","mistakes":[{"name":"multiplies","value":"5846","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 153.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(25,'6819f2ef53f96995845c54e34d2cd90935514c5f3c46e3c59b70079f48053818','{"version":1,"title":"Add, then double","item":{"prompt":"Take 35 and 98.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"133","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"266","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 133 and 266.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(26,'18a4a845be80c445736503bd646d59863945c677c81306c63641b36711fe7b5f','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 172?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2"],"options":["3","5","2","7"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(27,'8c65cd8daa4e1fef6e4e64754cd67d4ae0e29151e7e0980acbd33d393d43d09c','{"version":1,"title":"Add, then double","item":{"prompt":"Take 75 and 88.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"163","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"326","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 163 and 326.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(28,'e467fbc0b2a98dbf302d8b7177cf08b07463732053d5dfa7a4e39f8946e742e6','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 87 + 18?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"105","mistakes":[{"name":"multiplies","value":"1566","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 105.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(29,'5c85215b00dced42b382fb0925631a32c2720bed99e48720190c72f87fe6bc81','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 68 + 41?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"109","mistakes":[{"name":"multiplies","value":"2788","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 109.","figure":null,"reveal":null}}');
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
INSERT INTO "staged_tasks" VALUES(4,23,NULL,0);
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
INSERT INTO "tasks" VALUES(20,3,20,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(21,3,21,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(22,3,22,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(23,2,23,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(24,2,25,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(25,2,24,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(26,3,26,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(27,3,28,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(28,3,27,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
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
INSERT INTO "terms_log" VALUES(1,1,3,'Set: due Tue 9 Mar 2027, 07:00 (UTC-05:00), 10 minutes more',1,0,'2027-03-01 12:00:00.000000');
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
INSERT INTO "throttles" VALUES('eea8a7d4971fbd5d09af84c5da1cb121',20,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('e301ec473bc85e78b5aba9c2090fed23',18,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('80e7940030d0ff9235ba2925582c42e5',1,'2027-03-01 12:10:00.000000');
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
INSERT INTO "variants" VALUES(1,'4a696fe72430a9957e9ec94bf57a029b90ed7d2b8913259043bfbde69af767d0','add','sums','check','{"a":47,"b":33}',1);
INSERT INTO "variants" VALUES(2,'73dbbc963f5adec3c8737e4758fefc902460624bfc9392f680d036bf61cfd1d3','third','shares','check','{"n":175}',2);
INSERT INTO "variants" VALUES(3,'15972b4d9ee58a1873172546997047501426dca17a170517dff8d933df133e06','add','sums','check','{"a":86,"b":25}',4);
INSERT INTO "variants" VALUES(4,'d8c7da304851a557cf8a0c64561dad2d36f5301930cab7f114f387a4ea9eeeb9','sum-parity','sums','predict','{"a":23,"b":79}',3);
INSERT INTO "variants" VALUES(5,'d7ceb59408aa1bb7fa18ba93f0b886236cfe060f9fd2ece7597d58b502cfc6ae','beta-design-a-prior','beta-update','check','{"mean":{"fraction":"7/20"},"run":12,"rise":{"fraction":"1/20"},"story":["the share of visitors who sign up","visitors","sign up"]}',5);
INSERT INTO "variants" VALUES(6,'1c2077ebad0759aa55b977decc1bcd26022a3068f8e11360cc33b03cbeb2b564','beta-draw-belief','beta-update','predict','{"worth":10,"tries":10,"tenths_expected":5,"tenths_seen":9,"story":["does a chatbot answer a question correctly","answers"]}',6);
INSERT INTO "variants" VALUES(7,'ad967bd4fabfa7aafc49aacac0387a1d0ffbcd7efd62344522ca5e2050871170','beta-mean-formula','beta-update','check','{"a":6,"b":3,"n":16,"story":["a chatbot answers support questions correctly","answer"]}',7);
INSERT INTO "variants" VALUES(8,'d88ec3a78905728f47bfe31c625faa0b6d55b1c4c5a1d4e9ba1f8aad588d79af','beta-next-success','beta-update','check','{"a":4,"b":8,"n":15,"s":6,"story":["a chatbot answers support questions correctly","answer"]}',8);
INSERT INTO "variants" VALUES(9,'1a44b1391b7a768f233ca77273ae3e8ad175612c17a632058a50d269f8732172','beta-stronger-prior','beta-update','predict','{"outcome":"It rises","a":2,"b":2,"n":20,"c":5,"s":6,"story":["a model''s replies are valid JSON","request"]}',9);
INSERT INTO "variants" VALUES(10,'64b73a54f71690a60c8a2716e145f866564a7a4d5fa00ec386d1108e8f709804','beta-two-rates','beta-update','check','{"a":1,"b":3,"few":4,"many":42,"fails":5,"story":"translation models"}',10);
INSERT INTO "variants" VALUES(11,'00f486421e107356367ee7dd7d4af002580a769cd233acfc2ee36d8466b27386','conformal-from-data','conformal','check','{"n":89,"alpha":{"fraction":"1/20"},"cases":118247,"spread":12}',11);
INSERT INTO "variants" VALUES(12,'832aa129cc647027434c7bb2bf8c2e56ce073142f993f4ca06e022fc70edd8b3','conformal-interval','conformal','check','{"prediction":4,"n":5,"alpha":0.3,"tenths":[11,34,35,26,4],"story":["how many hours a training job will take","jobs"]}',12);
INSERT INTO "variants" VALUES(13,'e7998cc6a1b0af9080a879242b286df78f07bb093baf98f87be1e469dc11d510','conformal-mark-threshold','conformal','predict','{"outcome":4,"n_and_alpha":[13,{"fraction":"2/5"}],"rise_1":{"fraction":"7/10"},"rise_2":{"fraction":"1/2"},"rise_3":{"fraction":"3/5"},"rise_4":{"fraction":"7/10"},"rise_5":{"fraction":"3/5"},"rise_6":{"fraction":"9/10"},"rise_7":{"fraction":"3/5"},"rise_8":{"fraction":"7/10"},"rise_9":{"fraction":"9/10"},"rise_10":{"fraction":"7/10"},"rise_11":{"fraction":"11/10"},"rise_12":{"fraction":"7/10"},"rise_13":{"fraction":"4/5"},"story":["a server''s latency on a request","requests"]}',13);
INSERT INTO "variants" VALUES(14,'e264027e2d83fce62cb8da7a7eff676bff3d8384a9cd2856115eaa6c568e66c6','conformal-procedure','conformal','check','{"n":81,"training":300,"percent":75,"outcome":-1,"story":"the price of a house"}',14);
INSERT INTO "variants" VALUES(15,'7264b360003024c1b77190c2e2f0ee5f4f4f09f38baf1411d6353a1d68734379','conjugate-closed-form','conjugate-pairs','check','{"count":4,"closed":["poisson","mean","binomial","head"],"open":["log-odds"]}',15);
INSERT INTO "variants" VALUES(16,'884191460f89092c3bec0334183ea2f6a3e5abaec705bf3e95497b64bf929018','conjugate-normal-posterior','conjugate-pairs','check','{"mean":2,"variance":1,"noise":1,"count":5,"average":5,"story":"distillation"}',16);
INSERT INTO "variants" VALUES(17,'08f0614da8e3e742b3cc39dfe3dfd3274fec5ed53517937cabf8b6a29e24a1c1','dropout-connected','deep-learning-as-bayes','check','{"drop_first":{"fraction":"7/10"},"drop_second":{"fraction":"3/5"}}',17);
INSERT INTO "variants" VALUES(18,'e7b8a3cc0e246329a39bc33c52d3134c9dda2b876202de399814cd585f901a66','gp-draw-band','gaussian-process','predict','{"first":1,"gap":2.5,"seen":4.5,"mirrored":true,"left":{"fraction":"1"},"right":{"fraction":"1/2"},"length_scale":1,"noise_sd":0.15,"story":"a model''s score against a training setting"}',18);
INSERT INTO "variants" VALUES(19,'bee91f375b3ecfabf24e15ba3c8daf6195db2af21fa56ba9f667d5cf7694f506','ridge-draw-line','ridge-map','predict','{"sign":1,"size":{"fraction":"7/10"},"noise_sd":{"fraction":"5/4"},"prior_sd":{"fraction":"3/50"},"story":["a human rater''s centred score","a reward model''s centred score"]}',19);
INSERT INTO "variants" VALUES(20,'71d8a57d96a7520c904cf6aa034e4bc45eddeb42f40f6d1bf49a51be3fbe5419','ridge-posterior-covariance','ridge-map','check','{"xs":[0,-3,4],"noise":{"fraction":"2"},"prior":{"fraction":"1/2"},"story":"An analyst models the change in sales $y$ against the change in price $x$."}',20);
INSERT INTO "variants" VALUES(21,'e499c715398087dbd88fc8f532284f9bc6c1071e54eb77c18838af6371139fa5','ridge-prior-curves','ridge-map','check','{"outcome":"Set A","smallest_sd":{"fraction":"1/2"},"degree":2,"rank":1,"others":["Set B","Set C"],"Set A, power 0":[-0.5,0.5,1.3,-1.3],"Set A, power 1":[0.5,-1.3,1.3,-0.5],"Set A, power 2":[1.3,0.5,-1.3,-0.5],"Set B, power 0":[1.3,-0.5,-1.3,0.5],"Set B, power 1":[-0.5,1.3,0.5,-1.3],"Set B, power 2":[-1.3,1.3,0.5,-0.5],"Set C, power 0":[-1.3,1.3,-0.5,0.5],"Set C, power 1":[1.3,-1.3,-0.5,0.5],"Set C, power 2":[-0.5,-1.3,0.5,1.3]}',21);
INSERT INTO "variants" VALUES(22,'c3f3faf824a9b79fd57978df28ff66df46fdb071d1a1799d748a01b66fe251c4','sum-parity','sums','predict','{"a":38,"b":46}',22);
INSERT INTO "variants" VALUES(23,'174878c53cab7c8af8652be9f17983c5fa8b32fd1e3f644021900d0e7a26a796','add','sums','check','{"a":79,"b":74}',24);
INSERT INTO "variants" VALUES(24,'673d06d0525486c443b31d9a11617320867ee24318026527296b1e39cfbc5e90','divisors','shares','check','{"half":80}',23);
INSERT INTO "variants" VALUES(25,'bace1994af99082c17ccfe76a1353536492c008e10f42b40caa3274f4e06d1e1','add-then-double','sums','check','{"a":35,"b":98}',25);
INSERT INTO "variants" VALUES(26,'0bab78aec5c77918d5870b29d290c93724b9e1732f53631fb53090cbbe6c0f9b','add','sums','check','{"a":87,"b":18}',28);
INSERT INTO "variants" VALUES(27,'4b3aed6ccabb4c1f99ebf7a404baed71b2efc322121890438abc619df41dad09','divisors','shares','check','{"half":86}',26);
INSERT INTO "variants" VALUES(28,'ce239adbcaf5c9c928a18ff33207b6b57e1c3b1baec023e733dfe124feccb6ab','add-then-double','sums','check','{"a":75,"b":88}',27);
INSERT INTO "variants" VALUES(29,'36554445358a113584b70e6691f58aa137f5acdb7461fc39a97ee8dfa7c0dee8','add','sums','check','{"a":68,"b":41}',29);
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
CREATE INDEX ix_identities_person_id ON identities (person_id);
CREATE INDEX ix_lti_courses_class_id ON lti_courses (class_id);
CREATE INDEX ix_lti_members_person_id ON lti_members (person_id);
CREATE INDEX ix_lti_columns_quiz_id ON lti_columns (quiz_id);
CREATE INDEX ix_lti_scores_member_id ON lti_scores (member_id);
CREATE INDEX ix_rounds_class_id ON rounds (class_id);
CREATE INDEX ix_rounds_withholds_variant_id ON rounds (withholds, variant_id);
CREATE INDEX ix_votes_person_id ON votes (person_id);
CREATE INDEX ix_votes_task_id ON votes (task_id);
CREATE INDEX ix_reteachings_class_id ON reteachings (class_id);
CREATE INDEX ix_reteachings_round_id ON reteachings (round_id);
CREATE INDEX ix_reteachings_quiz_id ON reteachings (quiz_id);
CREATE INDEX ix_terms_log_quiz_id ON terms_log (quiz_id);
CREATE INDEX ix_terms_log_person_id ON terms_log (person_id);
CREATE INDEX ix_terms_log_by_id ON terms_log (by_id);
CREATE INDEX ix_quizzes_withholds_closes_at ON quizzes (withholds, closes_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('flags',1);
INSERT INTO "sqlite_sequence" VALUES('people',5);
INSERT INTO "sqlite_sequence" VALUES('classes',2);
INSERT INTO "sqlite_sequence" VALUES('faults',1);
INSERT INTO "sqlite_sequence" VALUES('snapshots',29);
INSERT INTO "sqlite_sequence" VALUES('variants',29);
INSERT INTO "sqlite_sequence" VALUES('tasks',28);
INSERT INTO "sqlite_sequence" VALUES('responses',27);
INSERT INTO "sqlite_sequence" VALUES('grades',31);
INSERT INTO "sqlite_sequence" VALUES('misreads',1);
INSERT INTO "sqlite_sequence" VALUES('sittings',3);
INSERT INTO "sqlite_sequence" VALUES('quizzes',1);
INSERT INTO "sqlite_sequence" VALUES('terms_log',1);
INSERT INTO "sqlite_sequence" VALUES('corrections',4);
INSERT INTO "sqlite_sequence" VALUES('rounds',1);
INSERT INTO "sqlite_sequence" VALUES('reteachings',1);
INSERT INTO "sqlite_sequence" VALUES('lti_keys',1);
INSERT INTO "sqlite_sequence" VALUES('lti_platforms',1);
INSERT INTO "sqlite_sequence" VALUES('lti_courses',1);
INSERT INTO "sqlite_sequence" VALUES('lti_members',1);
INSERT INTO "sqlite_sequence" VALUES('lti_columns',1);
COMMIT;
